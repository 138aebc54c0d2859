// Either of retryablehttp's clients may hold the timeout.
package app

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Inner() (*http.Response, error) {
	web := retryablehttp.NewClient()
	web.HTTPClient.Timeout = 5 * time.Second
	return web.Get("https://api.example/orders")
}

func Outer() (*http.Response, error) {
	web := retryablehttp.NewClient().StandardClient()
	web.Timeout = time.Minute
	return web.Get("https://api.example/orders")
}
