// LinearJitterBackoff has no jitter when its bounds are equal.
package app

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Load() (*http.Response, error) {
	web := retryablehttp.NewClient() // want `nojitter/(fixed|ineffective)`
	web.Backoff, web.RetryWaitMin, web.RetryWaitMax = retryablehttp.LinearJitterBackoff, time.Second, time.Second
	return web.Get("https://api.example/orders")
}
