// The first attempt stands before the loop, which waits before each of the others.
package app

import (
	"net/http"
	"time"
)

type plan struct {
	pause, step time.Duration
	limit       int
	op          func() error
}

func (p plan) run() {
	if p.op() == nil {
		return
	}
	for n := 1; ; n++ {
		if n >= p.limit {
			return
		}
		time.Sleep(p.pause) // want `wait 3s, 4s, 5s and so on.*nojitter/fixed`
		if p.op() == nil {
			return
		}
		p.pause += p.step
	}
}

var client = &http.Client{Timeout: time.Second}

func Order(base string) {
	p := plan{pause: 3 * time.Second, step: time.Second, limit: 6, op: func() error {
		_, err := client.Post(base+"/orders", "text/plain", nil)
		return err
	}}
	p.run()
}
