// One function gives the client and the context the same timeout.
package app

import (
	"context"
	"net/http"
	"time"
)

func Load(ctx context.Context) error {
	const limit = 5 * time.Second
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	web := &http.Client{Timeout: limit}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := web.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
