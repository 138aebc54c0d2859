// rand.Seed does nothing since Go 1.24.
package main

import (
	"math/rand"
	"time"

	"cases/stub/backend"
)

func main() {
	rand.Seed(42)
	for range 3 {
		if backend.Ping("https://api.example/orders") == nil {
			break
		}
		time.Sleep(time.Duration(rand.Int63n(int64(time.Second))))
	}
}
