// SetLimit(-1) is no limit.
package app

import (
	"golang.org/x/sync/errgroup"

	"cases/stub/backend"
)

func Check(addresses []string) error {
	var group errgroup.Group
	group.SetLimit(-1)
	for _, address := range addresses {
		group.Go(func() error { return backend.Ping(address) }) // want `nobulkhead/element`
	}
	return group.Wait()
}
