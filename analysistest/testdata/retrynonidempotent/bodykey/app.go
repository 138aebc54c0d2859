// The key is a field of the body.
package app

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type payment struct {
	Key   string `json:"idempotency_key"`
	Cents int    `json:"cents"`
}

func Charge(cents int) error {
	body, err := json.Marshal(payment{Key: rand.Text(), Cents: cents})
	if err != nil {
		return err
	}
	for range 3 {
		if _, err = client.Post("https://api.example/orders", "application/json", bytes.NewReader(body)); err == nil {
			return nil
		}
	}
	return err
}
