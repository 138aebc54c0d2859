// A random factor scales the wait.
package app

import (
	"math/rand"
	"time"

	"cases/stub/backend"
)

func Load() (err error) {
	for i := range 5 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Duration(float64(time.Second<<i) * (0.8 + 0.4*rand.Float64())))
	}
	return err
}
