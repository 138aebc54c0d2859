// Two servers run in a group, and one has no timeout.
package main

import (
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

func main() {
	public := &http.Server{Addr: ":443", ReadHeaderTimeout: 5 * time.Second}
	metrics := &http.Server{Addr: ":9090"} // want `notimeout/server`
	var group errgroup.Group
	for _, server := range []*http.Server{public, metrics} {
		group.Go(server.ListenAndServe)
	}
	group.Wait()
}
