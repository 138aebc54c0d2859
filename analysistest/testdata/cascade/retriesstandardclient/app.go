// StandardClient's timeout is for all of retryablehttp's attempts.
package app

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Load() (*http.Response, error) {
	inner := retryablehttp.NewClient()
	inner.HTTPClient.Timeout = 3 * time.Second
	web := inner.StandardClient()
	web.Timeout = 10 * time.Second
	return web.Get("https://api.example/orders") // want `cascade/retries`
}
