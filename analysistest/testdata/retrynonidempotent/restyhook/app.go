// A resty hook runs on each attempt, so its key is new each time.
package app

import (
	"crypto/rand"

	"github.com/go-resty/resty/v2"
)

func Charge(body []byte) {
	api := resty.New().SetRetryCount(3).OnBeforeRequest(func(_ *resty.Client, r *resty.Request) error {
		r.SetHeader("Idempotency-Key", rand.Text())
		return nil
	})
	api.R().SetBody(body).Post("https://api.example/orders") // want `retrynonidempotent/freshkey`
}
