// A limiter type in another package admits each goroutine.
package app

import (
	"cases/nobulkhead/limitertype/limit"
	"cases/stub/backend"
)

func Check(addresses []string) {
	limiter := limit.New(8)
	for _, address := range addresses {
		limiter.Go(func() { backend.Ping(address) })
	}
}
