// A loop that picks a peer until none is left is a failover. One that only looks up the same peer is not.
package app

import (
	"errors"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Peer struct{ url string }

func (p *Peer) Read() error {
	response, err := web.Get(p.url)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

type Pool struct {
	peers []*Peer
	down  map[*Peer]bool
}

func (p *Pool) healthy() *Peer {
	for _, peer := range p.peers {
		if !p.down[peer] {
			return peer
		}
	}
	return nil
}

func (p *Pool) Read() error {
	for peer := p.healthy(); peer != nil; peer = p.healthy() {
		if peer.Read() == nil {
			return nil
		}
		p.down[peer] = true
	}
	return errors.New("no peer is left")
}

func (p *Pool) first() *Peer { return p.peers[0] }

func (p *Pool) ReadFirst() error {
	for range 5 { // want `unboundedretry/nowait`
		if p.first().Read() == nil {
			return nil
		}
	}
	return errors.New("no answer")
}
