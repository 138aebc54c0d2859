// A loop that stops for some kinds of error retries the rest.
package app

import (
	"errors"
	"time"
)

type Store interface{ Open() error }

type Refusal struct{ error }

func start(store Store) error { return store.Open() }

func Bootstrap(store Store) error {
	for {
		err := start(store)
		var refusal *Refusal
		if err == nil || errors.As(err, &refusal) {
			return err
		}
		time.Sleep(time.Second) // want `nojitter/fixed`
	}
}
