// key-headers names another key.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(id string) (err error) {
	for range 3 {
		req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
		req.Header.Set("X-Dedup-Key", id)
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
