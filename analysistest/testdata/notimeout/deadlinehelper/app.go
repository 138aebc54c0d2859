// A helper in another package adds the deadline.
package app

import (
	"context"
	"net/http"

	"cases/notimeout/deadlinehelper/limits"
)

func Load() error {
	ctx, cancel := limits.Short(context.Background())
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
