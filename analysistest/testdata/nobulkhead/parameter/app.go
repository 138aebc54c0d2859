// A goroutine for each element of a parameter.
package app

import (
	"sync"

	"cases/stub/backend"
)

func Check(addresses []string) {
	var wg sync.WaitGroup
	for _, address := range addresses {
		wg.Go(func() { backend.Ping(address) }) // want `nobulkhead/element`
	}
	wg.Wait()
}
