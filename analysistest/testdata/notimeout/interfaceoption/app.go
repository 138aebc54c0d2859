// An option that is an interface sets the timeout.
package main

import (
	"net/http"
	"time"
)

type option interface{ apply(*http.Client) }

type timeout time.Duration

func (t timeout) apply(c *http.Client) { c.Timeout = time.Duration(t) }

func build(options ...option) *http.Client {
	c := &http.Client{}
	for _, o := range options {
		o.apply(c)
	}
	return c
}

func main() { build(timeout(4 * time.Second)).Get("https://api.example/orders") }
