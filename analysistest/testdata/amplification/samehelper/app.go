// One helper is used at two levels.
package app

import "cases/stub/backend"

func retry(n int, op func() error) (err error) {
	for range n {
		if err = op(); err == nil {
			break
		}
		backend.Pause()
	}
	return err
}

func load() error {
	return retry(4, func() error { return backend.Ping("https://api.example/orders") })
}

func Sync() error {
	return retry(3, load) // want `3 × 4 = 12.*amplification/layers`
}
