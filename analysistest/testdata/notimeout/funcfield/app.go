// http.Get hides in a func field.
package main

import "net/http"

type poller struct {
	get func(string) (*http.Response, error)
}

func (p poller) poll() { p.get("https://api.example/orders") } // want `notimeout/http`

func main() { poller{get: http.Get}.poll() }
