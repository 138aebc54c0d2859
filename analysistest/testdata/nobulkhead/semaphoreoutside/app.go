// A channel admits each goroutine.
package app

import "cases/stub/backend"

func Check(addresses []string) {
	slots := make(chan struct{}, 8)
	for _, address := range addresses {
		slots <- struct{}{}
		go func() {
			defer func() { <-slots }()
			backend.Ping(address)
		}()
	}
}
