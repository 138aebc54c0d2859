// A package variable, tested and set under a lock, admits one goroutine.
package app

import (
	"cases/stub/backend"
	"net/http"
	"sync"
)

var (
	mu      sync.Mutex
	running bool
)

func Rebuild(w http.ResponseWriter, r *http.Request) {
	mu.Lock()
	if running {
		mu.Unlock()
		return
	}
	running = true
	mu.Unlock()
	go func() {
		backend.Ping("https://api.example/index")
		mu.Lock()
		running = false
		mu.Unlock()
	}()
}
