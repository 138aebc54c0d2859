// WithContext's result is thrown away.
package app

import (
	"context"
	"net/http"
	"time"
)

func Load(ctx context.Context) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	req, err := http.NewRequest("GET", "https://api.example/orders", nil) // want `cascade/dropped`
	if err != nil {
		return nil, err
	}
	req.WithContext(ctx)
	return http.DefaultClient.Do(req)
}
