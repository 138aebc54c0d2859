// The wait is the loop's post statement.
package app

import "cases/stub/backend"

func Load() {
	for i := 0; i < 5; backend.Pause() {
		i++
		if backend.Ping("https://api.example/orders") != nil {
			continue
		}
		return
	}
}
