// The caller gives the limit.
package app

import "cases/stub/backend"

func Await(limit int) error {
	for attempt := 0; ; attempt++ {
		if err := backend.Ping("https://api.example/orders"); err == nil || attempt >= limit {
			return err
		}
		backend.Pause()
	}
}
