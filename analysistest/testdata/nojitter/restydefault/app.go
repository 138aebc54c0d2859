// resty has jitter by default.
package app

import "github.com/go-resty/resty/v2"

func Load() { resty.New().SetRetryCount(3).R().Get("https://api.example/orders") }
