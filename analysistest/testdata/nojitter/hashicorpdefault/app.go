// retryablehttp's default wait has no jitter.
package app

import (
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

func Load() (*http.Response, error) {
	web := retryablehttp.NewClient() // want `nojitter/fixed`
	web.RetryMax = 3
	return web.Get("https://api.example/orders")
}
