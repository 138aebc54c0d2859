// A request is refused while the one job runs.
package app

import (
	"errors"
	"net/http"
	"sync"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Reindexer struct {
	mu     sync.Mutex
	active bool
}

func (x *Reindexer) claim() error {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.active {
		return errors.New("try again later")
	}
	x.active = true
	return nil
}

func (x *Reindexer) rebuild() {
	web.Get("https://api.example/catalogue")
	x.mu.Lock()
	defer x.mu.Unlock()
	x.active = false
}

func (x *Reindexer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := x.claim(); err != nil {
		http.Error(w, err.Error(), http.StatusConflict)
		return
	}
	go x.rebuild()
}
