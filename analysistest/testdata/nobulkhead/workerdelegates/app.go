// Each partition has one lasting worker, which waits for each call that it starts.
package app

import (
	"sync"

	"cases/stub/backend"
)

func Start(partitions []string, next func() (string, bool)) {
	for _, partition := range partitions {
		go func() {
			for {
				batch, more := next()
				if !more {
					return
				}
				var sent sync.WaitGroup
				sent.Go(func() { backend.Ping(partition + batch) })
				sent.Wait()
			}
		}()
	}
}
