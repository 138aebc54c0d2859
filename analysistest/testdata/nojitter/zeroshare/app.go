// The share of jitter is left at zero.
package main

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

type policy struct {
	base   time.Duration
	jitter float64
}

func (p policy) do(op func() error) {
	for i := 0; i < 5 && op() != nil; i++ {
		time.Sleep(p.base + time.Duration(p.jitter*rand.Float64()*float64(p.base))) // want `nojitter/(fixed|ineffective)`
	}
}

func main() {
	policy{base: time.Second}.do(func() error { return backend.Ping("https://api.example/orders") })
}
