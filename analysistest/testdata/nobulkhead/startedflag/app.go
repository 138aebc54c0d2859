// A flag lets only the first request start the goroutine.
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
	p.warmed = true
	go warm()
}

func warm() {
	web.Get("https://api.example/prices")
}
