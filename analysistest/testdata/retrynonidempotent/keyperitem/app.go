// Each item has a key of its own, made before its retries.
package app

import (
	"crypto/rand"
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(orders []string) {
	for _, order := range orders {
		key := rand.Text()
		for range 3 {
			req, _ := http.NewRequest("POST", "https://api.example/orders", strings.NewReader(order))
			req.Header.Set("Idempotency-Key", key)
			if _, err := client.Do(req); err == nil {
				break
			}
		}
	}
}
