// An optional timeout is a nil pointer here.
package main

import (
	"net/http"
	"time"
)

type options struct{ timeout *time.Duration }

func build(o options) *http.Client {
	web := &http.Client{} // want `notimeout/http`
	if o.timeout != nil {
		web.Timeout = *o.timeout
	}
	return web
}

func main() { build(options{}).Get("https://api.example/orders") }
