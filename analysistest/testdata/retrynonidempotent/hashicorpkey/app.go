// The key is on a retryablehttp request.
package app

import (
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

func Charge(id string) (*http.Response, error) {
	req, _ := retryablehttp.NewRequest("POST", "https://api.example/orders", []byte("{}"))
	req.Header.Set("Idempotency-Key", id)
	return retryablehttp.NewClient().Do(req)
}
