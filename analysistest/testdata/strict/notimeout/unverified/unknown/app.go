// Neither the client nor the context is in sight.
package app

import (
	"context"
	"net/http"
)

func Load(ctx context.Context, web *http.Client) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := web.Do(req) // want `notimeout/unverified`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
