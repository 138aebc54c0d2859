// A new wrapper reads the same drained reader.
package app

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Upload(data []byte) (err error) {
	source := bytes.NewReader(data)
	for range 3 { // want `retrynonidempotent/body`
		req, _ := http.NewRequest("PUT", "https://api.example/orders", io.LimitReader(source, 1<<20))
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
