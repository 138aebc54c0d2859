// The goroutine starts only when a flag is cleared under a lock.
package app

import (
	"net"
	"sync"
	"time"
)

type Peer struct {
	mu   sync.Mutex
	up   bool
	conn net.Conn
}

func (p *Peer) redial() {
	c, err := net.DialTimeout("tcp", "peer.example:1", time.Second)
	if err != nil {
		return
	}
	p.mu.Lock()
	p.conn, p.up = c, true
	p.mu.Unlock()
}

func (p *Peer) Watch(results chan error) {
	for err := range results {
		p.mu.Lock()
		if err != nil && p.up {
			p.up = false
			go p.redial()
		}
		p.mu.Unlock()
	}
}
