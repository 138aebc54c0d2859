// init builds the client with no timeout.
package app

import "net/http"

var web *http.Client

func init() {
	web = &http.Client{Transport: &http.Transport{MaxIdleConns: 10}} // want `notimeout/http`
}

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") }
