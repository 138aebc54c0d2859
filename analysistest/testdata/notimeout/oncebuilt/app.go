// sync.Once builds the client with no timeout.
package app

import (
	"net/http"
	"sync"
)

var (
	once sync.Once
	web  *http.Client
)

func shared() *http.Client {
	once.Do(func() {
		web = &http.Client{} // want `notimeout/http`
	})
	return web
}

func Load() (*http.Response, error) { return shared().Get("https://api.example/orders") }
