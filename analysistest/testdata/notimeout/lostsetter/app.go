// A value receiver sets the timeout on a copy.
package main

import (
	"net/http"
	"time"
)

type api struct{ web http.Client }

func (a api) setTimeout(d time.Duration) { a.web.Timeout = d }

func main() {
	a := api{} // want `notimeout/http`
	a.setTimeout(2 * time.Second)
	a.web.Get("https://api.example/orders")
}
