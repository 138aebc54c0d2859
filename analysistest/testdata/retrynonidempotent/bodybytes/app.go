// Each attempt reads the buffer's bytes afresh.
package app

import (
	"bytes"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Upload(body *bytes.Buffer) (err error) {
	for range 3 {
		req, _ := http.NewRequest("PUT", "https://api.example/orders", bytes.NewReader(body.Bytes()))
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
