// A client's timeout covers all the attempts of its transport.
package app

import (
	"net/http"
	"time"
)

type transport struct{ attempts int }

func (t transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range t.attempts { // want `cascade/retries`
		if resp, err = http.DefaultTransport.RoundTrip(req); err == nil {
			break
		}
		time.Sleep(2 * time.Second)
	}
	return resp, err
}

var web = &http.Client{Timeout: 5 * time.Second, Transport: transport{attempts: 5}}

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") }
