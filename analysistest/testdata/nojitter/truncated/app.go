// The random fraction is truncated to an integer.
package app

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

func Load() (err error) {
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Second + time.Duration(int(rand.Float32())*1000)*time.Millisecond) // want `nojitter/ineffective`
	}
	return err
}
