// A func opens the body for each attempt.
package app

import (
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Upload(open func() io.Reader) (err error) {
	for range 3 {
		req, _ := http.NewRequest("PUT", "https://api.example/orders", open())
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
