// Each small chunk is waited for.
package app

import (
	"slices"
	"sync"

	"cases/stub/backend"
)

func Check(addresses []string) {
	for chunk := range slices.Chunk(addresses, 10) {
		var wg sync.WaitGroup
		for _, address := range chunk {
			wg.Go(func() { backend.Ping(address) })
		}
		wg.Wait()
	}
}
