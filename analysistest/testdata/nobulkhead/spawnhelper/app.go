// A helper starts the goroutine.
package app

import "cases/stub/backend"

func safely(f func()) {
	go func() { // want `nobulkhead/element`
		defer func() { recover() }()
		f()
	}()
}

func Check(addresses map[string]bool) {
	for address := range addresses {
		safely(func() { backend.Ping(address) })
	}
}
