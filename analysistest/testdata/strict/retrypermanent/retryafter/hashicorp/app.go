// retryablehttp reads it.
package app

import (
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

func Load() (*http.Response, error) {
	return retryablehttp.NewClient().Get("https://api.example/orders")
}
