// resty's Execute takes the method as a string.
package app

import "github.com/go-resty/resty/v2"

func Update(body []byte) {
	resty.New().SetRetryCount(2).R().SetBody(body).Execute(resty.MethodPatch, "https://api.example/orders") // want `retrynonidempotent/nokey`
}
