// The semaphore is as wide as the input.
package app

import "cases/stub/backend"

func Check(addresses []string) {
	slots := make(chan struct{}, len(addresses))
	for _, address := range addresses {
		slots <- struct{}{}
		go func() { // want `nobulkhead/element`
			defer func() { <-slots }()
			backend.Ping(address)
		}()
	}
}
