// A home-made policy for backoff has no random part.
package app

import (
	"time"

	"github.com/cenkalti/backoff/v4"

	"cases/stub/backend"
)

type steps struct{ n int }

func (s *steps) Reset() { s.n = 0 }

func (s *steps) NextBackOff() time.Duration {
	if s.n++; s.n > 3 {
		return backoff.Stop
	}
	return time.Duration(s.n) * time.Second
}

func Load() error {
	return backoff.Retry(func() error { return backend.Ping("https://api.example/orders") }, &steps{}) // want `nojitter/fixed`
}
