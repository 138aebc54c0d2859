package registry

import "github.com/sony/gobreaker/v2"

type Registry struct {
	byHost map[string]*gobreaker.CircuitBreaker[int]
}

func (r *Registry) For(host string) *gobreaker.CircuitBreaker[int] {
	if r.byHost[host] == nil {
		made := gobreaker.NewCircuitBreaker[int](gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 9 }})
		r.byHost[host] = made
		return made
	}
	return r.byHost[host]
}
