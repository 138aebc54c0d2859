// The retried function makes the key.
package app

import (
	"crypto/rand"
	"encoding/hex"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

func newKey() string {
	b := make([]byte, 16)
	rand.Read(b)
	return hex.EncodeToString(b)
}

func charge() error {
	req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
	req.Header.Set("Idempotency-Key", newKey())
	_, err := client.Do(req)
	return err
}

func Charge() error {
	return retry.Do(charge) // want `retrynonidempotent/freshkey`
}
