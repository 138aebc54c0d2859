// Prometheus remote write is safe to repeat.
package app

import (
	"bytes"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Push(endpoint string, samples []byte) (err error) {
	for range 3 {
		req, _ := http.NewRequest("POST", endpoint, bytes.NewReader(samples))
		req.Header.Set("X-Prometheus-Remote-Write-Version", "0.1.0")
		if _, err = client.Do(req); err == nil {
			return nil
		}
	}
	return err
}
