// A generic holder keeps the client.
package app

import (
	"net/http"
	"sync"
)

type lazy[T any] struct {
	once  sync.Once
	make  func() T
	value T
}

func (l *lazy[T]) get() T {
	l.once.Do(func() { l.value = l.make() })
	return l.value
}

var web = &lazy[*http.Client]{make: func() *http.Client {
	return &http.Client{} // want `notimeout/http`
}}

func Load() (*http.Response, error) { return web.get().Get("https://api.example/orders") }
