// A client held by value is zero unless something sets it.
package main

import "net/http"

type Feed struct{ web http.Client }

func (f *Feed) load() (*http.Response, error) { return f.web.Get("https://api.example/orders") }

func main() {
	feed := &Feed{} // want `notimeout/http`
	feed.load()
}
