// One step of a periodic job ends the job when it succeeds.
package app

import (
	"errors"
	"time"
)

var errGone = errors.New("gone")

type Store interface {
	Doomed() bool
	Remove() error
}

func reconcile(store Store) error {
	if !store.Doomed() {
		return nil
	}
	if err := store.Remove(); err != nil {
		return err
	}
	return errGone
}

func Manage(store Store) {
	for range time.Tick(5 * time.Second) {
		if err := reconcile(store); errors.Is(err, errGone) {
			return
		}
	}
}
