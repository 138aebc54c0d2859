// resty is bounded by its timeout, its client's, or the request's context.
package app

import (
	"context"
	"net/http"
	"time"

	"github.com/go-resty/resty/v2"
)

func Load() {
	resty.New().SetTimeout(5 * time.Second).R().Get("https://api.example/orders")
	resty.NewWithClient(&http.Client{Timeout: 5 * time.Second}).R().Get("https://api.example/orders")
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	resty.New().R().SetContext(ctx).Get("https://api.example/orders")
}
