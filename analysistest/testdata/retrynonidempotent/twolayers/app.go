// Under two layers, the count of one is not how often the request is sent.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func send() (err error) {
	for range 3 { // want `tried more than once.*nokey`
		if _, err = web.Post("https://bank.example/charges", "", nil); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return err
}

func Charge() (err error) {
	for range 4 {
		if err = send(); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return err
}
