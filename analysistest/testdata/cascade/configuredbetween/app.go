// A deadline of unknown length may end the call before the server's WriteTimeout.
package app

import (
	"context"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Check struct{ Limit time.Duration }

func (c *Check) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), c.Limit)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://node.example/status", nil)
	web.Do(request)
}

func Serve(limit time.Duration) error {
	server := &http.Server{ReadTimeout: time.Second, WriteTimeout: time.Second, Handler: &Check{limit}}
	return server.ListenAndServe()
}
