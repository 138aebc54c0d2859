package gobreaker

import (
	"context"
	"net/http"
	"time"

	v1 "github.com/sony/gobreaker"
	"github.com/sony/gobreaker/v2"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

var stockOne = v1.NewCircuitBreaker(v1.Settings{Name: "stock"}) // want breaker/defaults

var stock = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{}) // want breaker/defaults

var hasty = gobreaker.NewCircuitBreaker[int](ratio(3)) // want breaker/volume "3 calls"

var sound = gobreaker.NewCircuitBreaker[int](ratio(20))

var bare = gobreaker.NewTwoStepCircuitBreaker[int](gobreaker.Settings{ // want breaker/volume
	ReadyToTrip: func(c gobreaker.Counts) bool { return c.TotalFailures*2 > c.Requests },
})

var counted = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{
	ReadyToTrip: func(c gobreaker.Counts) bool { return c.TotalFailures >= 3 },
})

var mixed = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{
	ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 2 || ratio(20).ReadyToTrip(c) },
})

func ratio(volume uint32) gobreaker.Settings {
	return gobreaker.Settings{Interval: time.Minute, ReadyToTrip: func(c gobreaker.Counts) bool {
		share := float64(c.TotalFailures) / float64(c.Requests)
		return c.Requests >= volume && share >= 0.6
	}}
}

func Configured(volume uint32) *gobreaker.CircuitBreaker[int] {
	return gobreaker.NewCircuitBreaker[int](ratio(volume))
}

func OutOfSight(settings gobreaker.Settings) *gobreaker.CircuitBreaker[int] {
	return gobreaker.NewCircuitBreaker[int](settings)
}

func run(ctx context.Context, client *http.Client, breaker *gobreaker.CircuitBreaker[int]) error {
	_, err := breaker.Execute(func() (int, error) { return 0, remote.Get(ctx, client) })
	return err
}

func StockOne(ctx context.Context, client *http.Client) error {
	_, err := stockOne.Execute(func() (any, error) { return nil, remote.Get(ctx, client) })
	return err
}

func Stock(ctx context.Context, client *http.Client) error { return run(ctx, client, stock) }

func Hasty(ctx context.Context, client *http.Client) error { return run(ctx, client, hasty) }

func Sound(ctx context.Context, client *http.Client) error { return run(ctx, client, sound) }

func Counted(ctx context.Context, client *http.Client) error { return run(ctx, client, counted) }

type Lazy struct {
	breaker *gobreaker.CircuitBreaker[int]
}

func (l *Lazy) Get(ctx context.Context, client *http.Client) error {
	if l.breaker == nil {
		l.breaker = gobreaker.NewCircuitBreaker[int](ratio(2)) // want breaker/volume
	}
	return run(ctx, client, l.breaker)
}
