// Each turn starts a goroutine, and nothing hears how its call ends.
package app

import "cases/stub/backend"

func Announce(stop <-chan struct{}) {
	for range 3 {
		done := make(chan error, 1)
		go func() { done <- backend.Ping("https://api.example/orders") }()
	}
	<-stop
}
