// The client is built here and used elsewhere.
package app

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func New() *http.Client {
	web := retryablehttp.NewClient() // want `nojitter/fixed`
	web.RetryWaitMin = 500 * time.Millisecond
	return web.StandardClient()
}
