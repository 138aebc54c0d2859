// An option that lends the server to its caller may set the timeouts.
package app

import "net/http"

type Callback struct{ server *http.Server }

type Option func(*Callback)

func WithServer(configure func(*http.Server)) Option {
	return func(c *Callback) { configure(c.server) }
}

func New(options ...Option) *Callback {
	c := &Callback{server: &http.Server{}}
	for _, option := range options {
		option(c)
	}
	return c
}

func (c *Callback) Serve() error { return c.server.ListenAndServe() }
