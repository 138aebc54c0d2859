// WithoutCancel of any context has no deadline.
package app

import (
	"context"
	"net/http"
)

func Audit(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx)
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req) // want `notimeout/http`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
