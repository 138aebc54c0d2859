// retryablehttp retries every method.
package app

import (
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

func Charge(body []byte) (*http.Response, error) {
	req, err := retryablehttp.NewRequest("POST", "https://api.example/orders", body)
	if err != nil {
		return nil, err
	}
	return retryablehttp.NewClient().Do(req) // want `retrynonidempotent/nokey`
}
