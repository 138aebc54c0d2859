// A host gets its breaker with its first failure, and keeps it.
package app

import (
	"errors"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

type guard struct {
	breaker *gobreaker.CircuitBreaker[int]
}

type Hosts struct{ guards map[string]*guard }

func (h *Hosts) Check(host string) error {
	if backend.Ping(host) == nil {
		return nil
	}
	g := &guard{gobreaker.NewCircuitBreaker[int](gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 9 }})}
	h.guards[host] = g
	g.breaker.Execute(func() (int, error) { return 0, backend.Ping(host + "/status") })
	return errors.New("unhealthy")
}
