// A goroutine for each value of an iterator.
package app

import (
	"iter"

	"cases/stub/backend"
)

func Check(addresses iter.Seq[string]) {
	for address := range addresses {
		go backend.Ping(address) // want `nobulkhead/element`
	}
}
