// The branch for a proxy rebuilds the client and loses the timeout.
package app

import (
	"net/http"
	"net/url"
	"time"
)

func Load(proxy *url.URL) (*http.Response, error) {
	web := &http.Client{Timeout: 5 * time.Second}
	if proxy != nil {
		web = &http.Client{Transport: &http.Transport{Proxy: http.ProxyURL(proxy)}} // want `notimeout/(http|client)`
	}
	return web.Get("https://api.example/orders")
}
