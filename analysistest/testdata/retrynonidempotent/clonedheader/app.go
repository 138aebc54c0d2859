// The key is on the request that each attempt clones.
package app

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(ctx context.Context) (err error) {
	template, _ := http.NewRequest("POST", "https://api.example/orders", nil)
	template.Header.Set("Idempotency-Key", rand.Text())
	for range 3 {
		if _, err = client.Do(template.Clone(ctx)); err == nil {
			break
		}
	}
	return err
}
