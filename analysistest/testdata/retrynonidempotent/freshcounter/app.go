// The attempt number is part of the key.
package app

import (
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(id string) (err error) {
	for attempt := range 3 { // want `retrynonidempotent/freshkey`
		req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
		req.Header.Set("Idempotency-Key", fmt.Sprintf("%s-%d", id, attempt))
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
