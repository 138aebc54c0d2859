// The same request is sent twice.
package app

import (
	"bytes"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Save(data []byte) (err error) {
	req, _ := http.NewRequest("PUT", "https://api.example/orders", bytes.NewReader(data))
	for range 3 { // want `retrynonidempotent/body`
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
