// A single immediate second try.
package app

import "cases/stub/backend"

func Load() (err error) {
	for range 2 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
	}
	return err
}

func Again(retried bool) error {
	err := backend.Ping("https://api.example/orders")
	if err != nil && !retried {
		return Again(true)
	}
	return err
}
