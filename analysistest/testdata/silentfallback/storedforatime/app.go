// A value that was put in a cache for a stated time is not of any age.
package app

import (
	"log"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Cache interface {
	Get(key string) (*http.Response, bool)
	Set(key string, answer *http.Response, life time.Duration)
}

type Prices struct{ Cache Cache }

func (p *Prices) Get(key string) (*http.Response, error) {
	answer, err := web.Get("https://prices.example/" + key)
	if err != nil {
		log.Print(err)
		if kept, ok := p.Cache.Get(key); ok {
			return kept, nil
		}
		return nil, err
	}
	p.Cache.Set(key, answer, time.Minute)
	return answer, nil
}
