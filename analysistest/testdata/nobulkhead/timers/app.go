// Timers that are set together need not fire together.
package app

import (
	"net/http"
	"sync"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Reaper struct {
	mu     sync.Mutex
	timers []*time.Timer
}

func (r *Reaper) Schedule(expiry map[string]time.Duration) {
	for url, ttl := range expiry {
		r.timers = append(r.timers, time.AfterFunc(ttl, func() {
			r.mu.Lock()
			defer r.mu.Unlock()
			if resp, err := client.Head(url); err == nil {
				resp.Body.Close()
			}
		}))
	}
}
