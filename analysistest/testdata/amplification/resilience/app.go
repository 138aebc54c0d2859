// Nested policies of the resilience package do not multiply.
package app

import (
	"context"
	"net/http"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var inner = resiliencehttp.NewClient(resilience.MustNew(resilience.Config{Name: "stock", Retry: resilience.Retry{Attempts: 3}}))
var outer = resilience.MustNew(resilience.Config{Name: "cart", Idempotent: true, Retry: resilience.Retry{Attempts: 3}})

func Load(ctx context.Context) (*http.Response, error) {
	return resilience.Do(ctx, outer, func(ctx context.Context) (*http.Response, error) {
		req, _ := http.NewRequestWithContext(ctx, "GET", "https://api.example/orders", nil)
		return inner.Do(req)
	})
}
