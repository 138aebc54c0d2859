// Five attempts with no wait.
package app

import "cases/stub/backend"

func Load() (err error) {
	for range 5 { // want `unboundedretry/nowait`
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
	}
	return err
}
