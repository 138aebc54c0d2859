// resty retries over a retrying transport.
package app

import (
	"github.com/go-resty/resty/v2"
	"github.com/hashicorp/go-retryablehttp"
)

func Load() {
	api := resty.NewWithClient(retryablehttp.NewClient().StandardClient()).SetRetryCount(2)
	api.R().Get("https://api.example/orders") // want `3 × 5 = 15.*amplification/layers`
}
