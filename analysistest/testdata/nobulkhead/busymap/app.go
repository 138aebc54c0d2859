// A goroutine that marks its task as running, under a lock, lets one run at a time.
package app

import (
	"net/http"
	"sync"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Updater struct {
	mu      sync.Mutex
	running map[string]bool
}

func (u *Updater) run(task string) {
	u.mu.Lock()
	if u.running[task] {
		u.mu.Unlock()
		return
	}
	u.running[task] = true
	u.mu.Unlock()
	web.Get("https://data.example/" + task)
}

func (u *Updater) ServeHTTP(http.ResponseWriter, *http.Request) { go u.run("prices") }
