// A loop around another package's loop.
package app

import (
	"cases/amplification/twoloops/store"
	"cases/stub/backend"
)

func Sync() (err error) {
	for range 3 { // want `3 × 3 = 9.*amplification/layers`
		if err = store.Load(); err == nil {
			break
		}
		backend.Pause()
	}
	return err
}
