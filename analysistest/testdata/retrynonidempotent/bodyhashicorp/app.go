// retryablehttp rewinds bodies.
package app

import (
	"bytes"
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

func Upload(data []byte) (*http.Response, error) {
	req, _ := http.NewRequest("PUT", "https://api.example/orders", bytes.NewReader(data))
	return retryablehttp.NewClient().StandardClient().Do(req)
}
