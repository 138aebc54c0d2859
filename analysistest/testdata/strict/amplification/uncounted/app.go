// A loop with no limit around a retry often restarts a worker.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func flush() (err error) {
	for range 3 {
		if _, err = web.Get("https://store.example/"); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return err
}

func Supervise(stop <-chan struct{}) {
	for flush() != nil { // want `no limit × 3.*amplification/uncounted`
		select {
		case <-stop:
			return
		case <-time.After(rand.N(time.Second)):
		}
	}
}
