// A goroutine starts only with a token from a filled channel.
package app

import "cases/stub/backend"

func Check(addresses []string) {
	tokens := make(chan int, 4)
	for i := range 4 {
		tokens <- i
	}
	for _, address := range addresses {
		token := <-tokens
		go func() {
			backend.Ping(address)
			tokens <- token
		}()
	}
}
