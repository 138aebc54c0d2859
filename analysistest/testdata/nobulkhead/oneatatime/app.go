// Each goroutine is waited for before the next starts.
package app

import "cases/stub/backend"

func Check(addresses []string) {
	for _, address := range addresses {
		done := make(chan error)
		go func() { done <- backend.Ping(address) }()
		<-done
	}
}
