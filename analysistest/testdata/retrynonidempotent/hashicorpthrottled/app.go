// CheckRetry accepts only a 429.
package app

import (
	"context"
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

func Charge(body []byte) (*http.Response, error) {
	web := retryablehttp.NewClient()
	web.CheckRetry = func(_ context.Context, resp *http.Response, err error) (bool, error) {
		return err == nil && resp.StatusCode == http.StatusTooManyRequests, err
	}
	return web.Post("https://api.example/orders", "application/json", body)
}
