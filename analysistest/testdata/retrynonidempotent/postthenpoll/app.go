// One POST, then a retried GET.
package app

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Build() error {
	resp, err := client.Post("https://api.example/orders", "application/json", nil)
	if err != nil {
		return err
	}
	for range 5 {
		if _, err = client.Get(resp.Header.Get("Location")); err == nil {
			break
		}
		backend.Pause()
	}
	return err
}
