// crypto/rand.Int gives the wait.
package app

import (
	"crypto/rand"
	"math/big"
	"time"

	"cases/stub/backend"
)

func Load() {
	for range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		n, _ := rand.Int(rand.Reader, big.NewInt(1000))
		time.Sleep(time.Second + time.Duration(n.Int64())*time.Millisecond)
	}
}
