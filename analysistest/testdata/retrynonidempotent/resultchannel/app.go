// The outcome comes back on a channel.
package app

import (
	"context"
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(ctx context.Context) error {
	for range 3 { // want `retrynonidempotent/nokey`
		result := make(chan error, 1)
		go func() {
			_, err := client.Post("https://api.example/orders", "application/json", nil)
			result <- err
		}()
		select {
		case err := <-result:
			if err == nil {
				return nil
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return errors.New("gave up")
}
