// A recursion with no count is not taken for a layer.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func dial() (err error) {
	for range 3 {
		if _, err = web.Get("https://stream.example/"); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return err
}

func Connect(stopped func() bool) {
	if dial() != nil && !stopped() {
		time.Sleep(rand.N(time.Second))
		Connect(stopped)
	}
}
