// resty's SetHeaders holds the key.
package app

import "github.com/go-resty/resty/v2"

func Charge(id string) {
	resty.New().SetRetryCount(2).R().SetHeaders(map[string]string{"Idempotency-Key": id}).Post("https://api.example/orders")
}
