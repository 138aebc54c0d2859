// The sleep hides behind a clock interface.
package app

import (
	"time"

	"cases/stub/backend"
)

type clock interface{ Sleep(time.Duration) }

type wall struct{}

func (wall) Sleep(d time.Duration) { time.Sleep(d) }

type Loader struct{ clock clock }

func New() *Loader { return &Loader{clock: wall{}} }

func (l *Loader) Load() (err error) {
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		l.clock.Sleep(time.Second) // want `nojitter/fixed`
	}
	return err
}
