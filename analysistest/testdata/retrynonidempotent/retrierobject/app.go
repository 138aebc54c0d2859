// An object decides whether to go on.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type retrier struct {
	left    int
	err     error
	started bool
}

func (r *retrier) next() bool {
	if r.started && r.err == nil {
		return false
	}
	r.started = true
	r.left--
	return r.left >= 0
}

func Charge() error {
	r := &retrier{left: 3}
	for r.next() { // want `retrynonidempotent/nokey`
		_, r.err = client.Post("https://api.example/orders", "application/json", nil)
	}
	return r.err
}
