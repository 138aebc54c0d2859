// An inner loop whose count is out of sight may try only once.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Requester struct{ Tries int }

func (r *Requester) get() (err error) {
	for range r.Tries {
		if _, err = web.Get("https://stock.example/"); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return err
}

func (r *Requester) Flush() (err error) {
	for range 3 {
		if err = r.get(); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return err
}
