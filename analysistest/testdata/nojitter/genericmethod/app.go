// The retry is a method with a type parameter of its own.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type policy struct{ attempts int }

func (p policy) Do[T any](operation func() (T, error)) (result T, err error) {
	for range p.attempts {
		if result, err = operation(); err == nil {
			break
		}
		time.Sleep(time.Second) // want `nojitter/fixed`
	}
	return result, err
}

func Stock() (*http.Response, error) {
	return policy{3}.Do(func() (*http.Response, error) { return web.Get("https://stock.example/") })
}
