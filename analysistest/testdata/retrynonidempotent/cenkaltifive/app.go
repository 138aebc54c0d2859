// backoff v5 repeats a POST.
package app

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
)

var client = &http.Client{Timeout: time.Second}

func Charge(ctx context.Context) (*http.Response, error) {
	return backoff.Retry(ctx, func() (*http.Response, error) { // want `3 times.*retrynonidempotent/nokey`
		return client.Post("https://api.example/orders", "application/json", strings.NewReader("{}"))
	}, backoff.WithMaxTries(3))
}
