// An injected generator is asked for a key on each attempt.
package app

import (
	"crypto/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Bank struct{ newID func() string }

func New() *Bank { return &Bank{newID: rand.Text} }

func (b *Bank) Charge() (err error) {
	for range 3 { // want `retrynonidempotent/freshkey`
		req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
		req.Header.Set("Idempotency-Key", b.newID())
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
