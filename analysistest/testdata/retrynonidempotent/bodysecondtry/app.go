// A second try, written out, sends the same reader.
package app

import (
	"bytes"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Save(data []byte) error {
	req, _ := http.NewRequest("PUT", "https://api.example/orders", bytes.NewBuffer(data))
	_, err := client.Do(req)
	if err != nil {
		_, err = client.Do(req) // want `retrynonidempotent/body`
	}
	return err
}
