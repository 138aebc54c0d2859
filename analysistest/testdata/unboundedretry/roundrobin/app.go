// Each attempt takes the next address from a counter, which is failover.
package app

import (
	"errors"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Pool struct {
	Hosts []string
	Tries int
	turn  uint64
}

func (p *Pool) next() string {
	return p.Hosts[atomic.AddUint64(&p.turn, 1)%uint64(len(p.Hosts))]
}

func (p *Pool) Ask() error {
	for i := 0; i < p.Tries; i++ {
		u, _ := url.Parse(p.next() + "/data")
		u.RawQuery = "v=1"
		resp, err := client.Get(u.String())
		if err != nil {
			continue
		}
		resp.Body.Close()
		if resp.StatusCode != 200 {
			continue
		}
		return nil
	}
	return errors.New("no host answered")
}
