package gobreaker

import (
	"context"
	"log"
	"net/http"
	"sync"

	"github.com/sony/gobreaker/v2"
)

type breaker = gobreaker.CircuitBreaker[int]

func Local(ctx context.Context, client *http.Client) error {
	return run(ctx, client, gobreaker.NewCircuitBreaker[int](ratio(20))) // want breaker/percall
}

func Handler(client *http.Client) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		log.Print(run(r.Context(), client, gobreaker.NewCircuitBreaker[int](ratio(20)))) // want breaker/percall
	}
}

func EachTurn(ctx context.Context, client *http.Client, ids []string) {
	for range ids {
		log.Print(run(ctx, client, gobreaker.NewCircuitBreaker[int](ratio(20)))) // want breaker/percall
	}
}

func AroundLoop(ctx context.Context, client *http.Client, ids []string) {
	b := gobreaker.NewCircuitBreaker[int](ratio(20))
	for range ids {
		log.Print(run(ctx, client, b))
	}
}

func OnFirstTurn(ctx context.Context, client *http.Client, ids []string) {
	var b *breaker
	for range ids {
		if b == nil {
			b = gobreaker.NewCircuitBreaker[int](ratio(20))
		}
		log.Print(run(ctx, client, b))
	}
}

func LocalMap(ctx context.Context, client *http.Client, hosts []string) {
	byHost := map[string]*breaker{}
	of := func(host string) *breaker {
		if byHost[host] == nil {
			byHost[host] = gobreaker.NewCircuitBreaker[int](ratio(20))
		}
		return byHost[host]
	}
	for _, host := range hosts {
		log.Print(run(ctx, client, of(host)))
	}
}

type Service struct {
	lazy   *breaker
	byHost map[string]*breaker
	shared sync.Map
}

func (s *Service) Field(ctx context.Context, client *http.Client) error {
	if s.lazy == nil {
		s.lazy = gobreaker.NewCircuitBreaker[int](ratio(20))
	}
	return run(ctx, client, s.lazy)
}

func (s *Service) Map(ctx context.Context, client *http.Client, host string) error {
	b, ok := s.byHost[host]
	if !ok {
		b = gobreaker.NewCircuitBreaker[int](ratio(20))
		s.byHost[host] = b
	}
	return run(ctx, client, b)
}

func (s *Service) SyncMap(ctx context.Context, client *http.Client, host string) error {
	b := gobreaker.NewCircuitBreaker[int](ratio(20))
	s.shared.Store(host, b)
	return run(ctx, client, b)
}

var once = sync.OnceValue(func() *breaker { return gobreaker.NewCircuitBreaker[int](ratio(20)) })

func OnceValue(ctx context.Context, client *http.Client) error { return run(ctx, client, once()) }

var global *breaker

func Global(ctx context.Context, client *http.Client) error {
	b := gobreaker.NewCircuitBreaker[int](ratio(20))
	global = b
	return run(ctx, client, b)
}

func Closure(client *http.Client) func(context.Context) error {
	b := gobreaker.NewCircuitBreaker[int](ratio(20))
	return func(ctx context.Context) error { return run(ctx, client, b) }
}

func Returned(ctx context.Context, client *http.Client) (*breaker, error) {
	b := gobreaker.NewCircuitBreaker[int](ratio(20))
	return b, run(ctx, client, b)
}

func Sent(ctx context.Context, client *http.Client, out chan<- *breaker) error {
	b := gobreaker.NewCircuitBreaker[int](ratio(20))
	out <- b
	return run(ctx, client, b)
}

func Recursive(ctx context.Context, client *http.Client, depth int) {
	walk(ctx, client, gobreaker.NewCircuitBreaker[int](ratio(20)), depth)
}

func walk(ctx context.Context, client *http.Client, b *breaker, depth int) {
	if log.Print(run(ctx, client, b)); depth > 0 {
		walk(ctx, client, b, depth-1)
	}
}
