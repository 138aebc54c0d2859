// RetryMax 0 turns retryablehttp's retries off.
package app

import (
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

func Charge(body []byte) (*http.Response, error) {
	web := retryablehttp.NewClient()
	web.RetryMax = 0
	return web.Post("https://api.example/orders", "application/json", body)
}
