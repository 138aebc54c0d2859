// The key travels in the context.
package app

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

type keyName struct{}

func charge(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, "POST", "https://api.example/orders", nil)
	if key, ok := ctx.Value(keyName{}).(string); ok {
		req.Header.Set("Idempotency-Key", key)
	}
	_, err := client.Do(req)
	return err
}

func Charge(ctx context.Context) error {
	ctx = context.WithValue(ctx, keyName{}, rand.Text())
	return retry.Do(func() error { return charge(ctx) })
}
