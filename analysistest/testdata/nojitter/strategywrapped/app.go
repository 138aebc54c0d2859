// main wraps the strategy in a random one.
package main

import (
	"math/rand/v2"
	"time"

	"cases/stub/backend"
)

type strategy interface{ delay(int) time.Duration }

type linear struct{ step time.Duration }

func (l linear) delay(n int) time.Duration { return l.step * time.Duration(n) }

type spread struct{ strategy }

func (s spread) delay(n int) time.Duration { return rand.N(s.strategy.delay(n)) }

func retry(s strategy, op func() error) {
	for n := 1; n < 5 && op() != nil; n++ {
		time.Sleep(s.delay(n))
	}
}

func main() {
	retry(spread{linear{time.Second}}, func() error { return backend.Ping("https://api.example/orders") })
}
