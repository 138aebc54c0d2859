// The body is read once and wrapped anew for each attempt.
package app

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Upload(source io.Reader) error {
	data, err := io.ReadAll(source)
	if err != nil {
		return err
	}
	req, _ := http.NewRequest("PUT", "https://api.example/orders", nil)
	for range 3 {
		req.Body = io.NopCloser(bytes.NewReader(data))
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
