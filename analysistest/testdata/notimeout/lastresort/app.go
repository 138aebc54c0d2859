// The default client is only the last resort of a request that has a client with a timeout.
package app

import (
	"net/http"
	"sync"
	"time"
)

type fetcher struct{ pool sync.Pool }

func newFetcher() *fetcher {
	return &fetcher{pool: sync.Pool{New: func() any { return &http.Client{Timeout: time.Second} }}}
}

func (f *fetcher) get(url string) (*http.Response, error) {
	c, ok := f.pool.Get().(*http.Client)
	if !ok {
		return http.DefaultClient.Get(url)
	}
	defer f.pool.Put(c)
	return c.Get(url)
}

func Fetch(url string) (*http.Response, error) { return newFetcher().get(url) }
