// A request option carries the key.
package app

import (
	"crypto/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func withKey(key string) func(*http.Request) {
	return func(req *http.Request) { req.Header.Set("Idempotency-Key", key) }
}

func post(options ...func(*http.Request)) (err error) {
	for range 3 {
		req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
		for _, apply := range options {
			apply(req)
		}
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}

func Charge() error { return post(withKey(rand.Text())) }
