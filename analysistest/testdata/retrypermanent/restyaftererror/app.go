// AddRetryAfterErrorCondition retries from 400 up.
package app

import "github.com/go-resty/resty/v2"

func Load() {
	resty.New().SetRetryCount(3).AddRetryAfterErrorCondition().R().Get("https://api.example/orders") // want `retrypermanent/http`
}
