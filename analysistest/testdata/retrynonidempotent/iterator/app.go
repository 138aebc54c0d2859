// A range-over-func loop counts the attempts.
package app

import (
	"iter"
	"net/http"
	"strings"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func attempts(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n { // want `retrynonidempotent/nokey`
			if !yield(i) {
				return
			}
			backend.Pause()
		}
	}
}

func Charge(body string) (err error) {
	for range attempts(3) {
		if _, err = client.Post("https://api.example/orders", "application/json", strings.NewReader(body)); err == nil {
			break
		}
	}
	return err
}
