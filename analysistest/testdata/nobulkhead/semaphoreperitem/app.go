// Each element gets a semaphore of its own.
package app

import "cases/stub/backend"

func Check(addresses []string) {
	for _, address := range addresses {
		slots := make(chan struct{}, 4)
		slots <- struct{}{}
		go func() { // want `nobulkhead/element`
			defer func() { <-slots }()
			backend.Ping(address)
		}()
	}
}
