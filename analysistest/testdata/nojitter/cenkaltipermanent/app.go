// Every failure is marked permanent, so the constant wait is never used.
package app

import (
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

func Load(web *http.Client) error {
	return backoff.Retry(func() error {
		_, err := web.Get("https://api.example/orders")
		return backoff.Permanent(err)
	}, backoff.NewConstantBackOff(time.Second))
}
