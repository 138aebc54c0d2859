// A later option replaces the client that an earlier one tuned.
package main

import (
	"net/http"
	"time"
)

type API struct{ web *http.Client }

type option func(*API)

func timeout(d time.Duration) option { return func(a *API) { a.web.Timeout = d } }

func transport(t http.RoundTripper) option {
	return func(a *API) {
		a.web = &http.Client{Transport: t} // want `notimeout/http`
	}
}

func open(options ...option) *API {
	a := &API{web: &http.Client{}}
	for _, apply := range options {
		apply(a)
	}
	return a
}

func main() {
	open(timeout(5*time.Second), transport(&http.Transport{})).web.Get("https://api.example/orders")
}
