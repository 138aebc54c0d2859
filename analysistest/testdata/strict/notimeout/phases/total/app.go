// Only the total is limited.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: 5 * time.Second} // want `notimeout/phases`

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") }
