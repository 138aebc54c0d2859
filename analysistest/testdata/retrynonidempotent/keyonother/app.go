// The key is on another request.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(id string) (err error) {
	hold, _ := http.NewRequest("POST", "https://api.example/orders"+"/hold", nil)
	hold.Header.Set("Idempotency-Key", id)
	client.Do(hold)
	for range 3 { // want `retrynonidempotent/nokey`
		if _, err = client.Post("https://api.example/orders", "application/json", nil); err == nil {
			return nil
		}
	}
	return err
}
