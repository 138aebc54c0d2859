// A key derived from the body is the same on every attempt.
package app

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(body []byte) (err error) {
	for range 3 {
		req, _ := http.NewRequest("POST", "https://api.example/orders", bytes.NewReader(body))
		req.Header.Set("Idempotency-Key", fmt.Sprintf("%x", sha256.Sum256(body)))
		if _, err = client.Do(req); err == nil {
			return nil
		}
	}
	return err
}
