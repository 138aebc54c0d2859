// A home-made retryablehttp backoff adds jitter to the default.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Load() (*http.Response, error) {
	web := retryablehttp.NewClient()
	web.Backoff = func(least, most time.Duration, attempt int, resp *http.Response) time.Duration {
		d := retryablehttp.DefaultBackoff(least, most, attempt, resp)
		return d/2 + rand.N(d/2)
	}
	return web.Get("https://api.example/orders")
}
