// A timeout that only a test sets does not count.
package app

import "net/http"

var web = &http.Client{} // want `notimeout/http`

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") }
