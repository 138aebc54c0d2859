// init gives the global client its timeout.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{}

func init() { web.Timeout = 5 * time.Second }

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") }
