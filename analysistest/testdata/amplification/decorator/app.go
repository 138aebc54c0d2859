// A retrying decorator wraps a recursive retry.
package main

import "cases/stub/backend"

type loader interface{ load() error }

type remote struct{}

func (r remote) load() error { return r.try(1) }

func (r remote) try(n int) error {
	if err := backend.Ping("https://api.example/orders"); err == nil || n == 3 {
		return err
	}
	return r.try(n + 1)
}

type retrying struct{ loader }

func (r retrying) load() (err error) {
	for range 2 { // want `2 × 3 = 6.*amplification/layers`
		if err = r.loader.load(); err == nil {
			break
		}
	}
	return err
}

func main() { retrying{remote{}}.load() }
