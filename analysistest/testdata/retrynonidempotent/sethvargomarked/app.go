// go-retry repeats an error that is marked retryable.
package app

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/sethvargo/go-retry"
)

var client = &http.Client{Timeout: time.Second}

func Charge(ctx context.Context) error {
	return retry.Exponential(ctx, time.Second, func(context.Context) error { // want `retrynonidempotent/nokey`
		_, err := client.Post("https://api.example/orders", "application/json", strings.NewReader("{}"))
		if err != nil {
			return retry.RetryableError(err)
		}
		return nil
	})
}
