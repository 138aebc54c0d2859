// Each element's goroutine has the call made by another, and waits for it.
package app

import (
	"sync"

	"cases/stub/backend"
)

func Check(addresses []string) {
	for _, address := range addresses {
		go func() { // want `nobulkhead/element`
			var sent sync.WaitGroup
			sent.Go(func() { backend.Ping(address) })
			sent.Wait()
		}()
	}
}
