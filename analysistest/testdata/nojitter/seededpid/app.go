// The source is seeded from the process and the clock.
package app

import (
	"math/rand"
	"os"
	"time"

	"cases/stub/backend"
)

var random = rand.New(rand.NewSource(time.Now().UnixNano() ^ int64(os.Getpid())))

func Load() (err error) {
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Duration(random.Int63n(int64(time.Second))))
	}
	return err
}
