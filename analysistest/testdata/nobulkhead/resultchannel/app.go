// A buffered channel of results limits nothing.
package app

import "cases/stub/backend"

func Check(addresses []string) {
	results := make(chan error, len(addresses))
	for _, address := range addresses {
		go func() { results <- backend.Ping(address) }() // want `nobulkhead/element`
	}
	for range addresses {
		<-results
	}
}
