// init replaces the default client.
package app

import (
	"net/http"
	"time"
)

func init() { http.DefaultClient = &http.Client{Timeout: 10 * time.Second} }

func Load() (*http.Response, error) { return http.Get("https://api.example/orders") }
