package again

import (
	"math/rand/v2"
	"time"
)

type Retrier struct{ jitter bool }

func WithJitter() func(*Retrier) { return func(r *Retrier) { r.jitter = true } }

func New(options ...func(*Retrier)) *Retrier {
	r := &Retrier{}
	for _, apply := range options {
		apply(r)
	}
	return r
}

func (r *Retrier) Do(op func() error) (err error) {
	for range 3 {
		if err = op(); err == nil {
			break
		}
		wait := time.Second
		if r.jitter {
			wait += rand.N(wait)
		}
		time.Sleep(wait)
	}
	return err
}
