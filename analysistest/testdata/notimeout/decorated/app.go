// A decorator wraps the client behind an interface.
package app

import (
	"log"
	"net/http"
)

type doer interface {
	Do(*http.Request) (*http.Response, error)
}

type logged struct{ doer }

func (l logged) Do(req *http.Request) (*http.Response, error) {
	log.Print(req.URL)
	return l.doer.Do(req)
}

func Load() (*http.Response, error) {
	var web doer = logged{&http.Client{}} // want `notimeout/http`
	req, _ := http.NewRequest("GET", "https://api.example/orders", nil)
	return web.Do(req)
}
