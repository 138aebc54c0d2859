// The reader is reset, or rewound after a failure.
package app

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Reset(data []byte) (err error) {
	body := bytes.NewReader(nil)
	for range 3 {
		body.Reset(data)
		req, _ := http.NewRequest("PUT", "https://api.example/orders", body)
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}

func Rewind(body io.ReadSeeker) (err error) {
	for range 3 {
		req, _ := http.NewRequest("PUT", "https://api.example/orders", body)
		if _, err = client.Do(req); err == nil {
			break
		}
		if _, err := body.Seek(0, io.SeekStart); err != nil {
			return err
		}
	}
	return err
}
