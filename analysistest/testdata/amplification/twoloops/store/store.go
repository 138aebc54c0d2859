package store

import "cases/stub/backend"

func Load() (err error) {
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		backend.Pause()
	}
	return err
}
