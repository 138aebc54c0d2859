// Decorrelated jitter, kept in a field.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

type delay struct{ last time.Duration }

func (d *delay) next() time.Duration {
	d.last = min(time.Minute, 100*time.Millisecond+rand.N(3*d.last))
	return d.last
}

func Load() (err error) {
	d := delay{last: 100 * time.Millisecond}
	for range 5 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(d.next())
	}
	return err
}
