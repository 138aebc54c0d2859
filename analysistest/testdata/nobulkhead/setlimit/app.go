// SetLimit bounds the group.
package app

import (
	"golang.org/x/sync/errgroup"

	"cases/stub/backend"
)

func Check(addresses []string, limit int) error {
	var group errgroup.Group
	group.SetLimit(limit)
	for _, address := range addresses {
		group.Go(func() error { return backend.Ping(address) })
	}
	return group.Wait()
}
