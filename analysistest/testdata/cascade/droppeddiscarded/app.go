// The context with the deadline is thrown away.
package app

import (
	"context"
	"net/http"
	"time"
)

func Load() error {
	ctx := context.Background() // want `cascade/dropped`
	_, cancel := context.WithTimeout(ctx, 5*time.Second)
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
