// retryablehttp has no timeout by default.
package app

import (
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

func Load() (*http.Response, error) {
	web := retryablehttp.NewClient() // want `notimeout/http`
	return web.Get("https://api.example/orders")
}
