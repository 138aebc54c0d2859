// A resty condition lets only GET go round again.
package app

import (
	"net/http"

	"github.com/go-resty/resty/v2"
)

func Charge(body []byte) {
	api := resty.New().SetRetryCount(3).AddRetryCondition(func(r *resty.Response, err error) bool {
		return r.Request.Method == http.MethodGet && (err != nil || r.StatusCode() >= 500)
	})
	api.R().SetBody(body).Post("https://api.example/orders")
}
