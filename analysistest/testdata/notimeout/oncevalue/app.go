// sync.OnceValue builds the client with a timeout.
package app

import (
	"net/http"
	"sync"
	"time"
)

var web = sync.OnceValue(func() *http.Client { return &http.Client{Timeout: 5 * time.Second} })

func Load() (*http.Response, error) { return web().Get("https://api.example/orders") }
