// resty has no timeout by default.
package app

import "github.com/go-resty/resty/v2"

func Load() (*resty.Response, error) {
	api := resty.New().SetBaseURL("https://api.example/orders") // want `notimeout/http`
	return api.R().Get("/users")
}
