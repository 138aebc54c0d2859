// An option puts a retrying decorator round the client once; it does not wrap itself.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

type sender interface {
	Do(*http.Request) (*http.Response, error)
}

type persistent struct {
	inner sender
	tries int
}

func (p *persistent) Do(req *http.Request) (resp *http.Response, err error) {
	for range p.tries {
		if resp, err = p.inner.Do(req); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return resp, err
}

type Shop struct{ web sender }

func Persistent(tries int) func(*Shop) {
	return func(s *Shop) { s.web = &persistent{s.web, tries} }
}

func New(options ...func(*Shop)) *Shop {
	s := &Shop{web: &http.Client{Timeout: time.Second}}
	for _, apply := range options {
		apply(s)
	}
	return s
}

func (s *Shop) Orders() (*http.Response, error) {
	req, _ := http.NewRequest(http.MethodGet, "https://api.example/orders", nil)
	return s.web.Do(req)
}
