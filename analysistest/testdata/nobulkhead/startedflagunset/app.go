// The flag that should stop a second goroutine is never set.
package app

import (
	"net/http"
	"sync"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Prices struct {
	mu     sync.Mutex
	warmed bool
}

func (p *Prices) ServeHTTP(http.ResponseWriter, *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.warmed {
		return
	}
	go warm() // want `nobulkhead/request`
}

func warm() {
	web.Get("https://api.example/prices")
}
