// The wait is a func from unknown code.
package app

import "cases/stub/backend"

func Load(wait func(int)) {
	for attempt := range 5 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		wait(attempt)
	}
}
