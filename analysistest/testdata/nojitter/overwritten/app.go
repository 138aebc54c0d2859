// The jittered wait is overwritten.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

type delay struct{ next time.Duration }

func Load() {
	d := &delay{}
	for i := range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		d.next = time.Second + rand.N(time.Second)
		d.next = time.Second << i
		time.Sleep(d.next) // want `nojitter/ineffective`
	}
}
