// The deadline is set on one path only.
package app

import (
	"context"
	"net/http"
	"time"
)

func Load(limited bool) error {
	ctx := context.Background()
	if limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Second)
		defer cancel()
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req) // want `notimeout/unverified`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
