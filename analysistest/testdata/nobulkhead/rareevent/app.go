// A goroutine starts only for the rare message that says a link is down.
package app

import "cases/stub/backend"

type Event struct {
	Down    bool
	Address string
}

func Watch(events <-chan Event) {
	for event := range events {
		if event.Down {
			go backend.Ping(event.Address)
		}
	}
}
