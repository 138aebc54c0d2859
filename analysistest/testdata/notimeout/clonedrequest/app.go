// Clone gives the request a deadline.
package app

import (
	"context"
	"net/http"
	"time"
)

func Load() (*http.Response, error) {
	req, _ := http.NewRequest("GET", "https://api.example/orders", nil)
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	return http.DefaultClient.Do(req.Clone(ctx))
}
