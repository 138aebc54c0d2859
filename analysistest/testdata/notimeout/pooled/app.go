// A sync.Pool makes the clients.
package app

import (
	"net/http"
	"sync"
)

var pool = sync.Pool{New: func() any {
	return &http.Client{} // want `notimeout/(http|client)`
}}

func Load() (*http.Response, error) {
	web := pool.Get().(*http.Client)
	defer pool.Put(web)
	return web.Get("https://api.example/orders")
}
