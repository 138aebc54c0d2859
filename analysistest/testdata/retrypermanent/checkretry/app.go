// retryablehttp's CheckRetry accepts every status but 200.
package app

import (
	"context"
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

func Load() (*http.Response, error) {
	web := retryablehttp.NewClient()
	web.CheckRetry = func(_ context.Context, resp *http.Response, err error) (bool, error) {
		return err != nil || resp.StatusCode != 200, nil
	}
	return web.Get("https://api.example/orders") // want `retrypermanent/http`
}
