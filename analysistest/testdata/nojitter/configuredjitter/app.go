// The share of jitter comes from configuration.
package app

import (
	"math/rand/v2"
	"time"
)

type Policy struct {
	Base   time.Duration
	Jitter float64
}

func (p Policy) Do(op func() error) (err error) {
	for i := range 5 {
		if err = op(); err == nil {
			break
		}
		wait := p.Base << i
		if p.Jitter > 0 {
			wait += time.Duration(p.Jitter * rand.Float64() * float64(wait))
		}
		time.Sleep(wait)
	}
	return err
}
