// A multipart buffer is sent twice.
package app

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Upload(data []byte) (err error) {
	body := new(bytes.Buffer)
	form := multipart.NewWriter(body)
	form.WriteField("data", string(data))
	form.Close()
	for range 3 { // want `retrynonidempotent/body`
		req, _ := http.NewRequest("PUT", "https://api.example/orders", body)
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
