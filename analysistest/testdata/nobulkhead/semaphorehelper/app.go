// A helper takes the semaphore before each goroutine starts.
package app

import (
	"net/http"
	"sync"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Pool struct {
	wg      sync.WaitGroup
	slots   chan struct{}
	Limited bool
}

func New() *Pool { return &Pool{slots: make(chan struct{}, 5), Limited: true} }

func (p *Pool) enter() {
	p.wg.Add(1)
	if p.Limited {
		p.slots <- struct{}{}
	}
}

func (p *Pool) leave() {
	p.wg.Done()
	if p.Limited {
		<-p.slots
	}
}

func (p *Pool) Stats(ids []string) {
	for _, id := range ids {
		p.enter()
		go func() {
			defer p.leave()
			if resp, err := client.Get("https://example.com/" + id); err == nil {
				resp.Body.Close()
			}
		}()
	}
	p.wg.Wait()
}
