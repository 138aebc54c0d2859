// A recursion that goes on to the peer that a table names is a failover.
package app

import (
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

type Ring struct{ successors map[string]*Peer }

func (r *Ring) Read(peer *Peer) error {
	err := peer.Read()
	if next, found := r.successors[peer.url]; err != nil && found {
		return r.Read(next)
	}
	return err
}
