package resilience

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"
)

// ShedderConfig describes a [Shedder].
type ShedderConfig struct {
	// Name identifies the server in errors, logs and metrics.
	Name string
	// Bulkhead limits the requests being served and those waiting. Required.
	Bulkhead Bulkhead
	// Logger receives every [Event]. Default [slog.Default].
	Logger *slog.Logger
}

// A Shedder turns away the inbound requests that a server has no room for, so
// that the others finish in time. It is safe for concurrent use.
type Shedder struct {
	emitter
	bulkhead *bulkhead
}

// NewShedder builds a shedder, or reports everything that is wrong with c.
func NewShedder(c ShedderConfig) (*Shedder, error) {
	var p problems
	p.require(c.Name != "", "Name is required")
	p.require(c.Bulkhead != Bulkhead{}, "Bulkhead is required")
	c.Bulkhead.validate(&p)
	if err := errors.Join(p...); err != nil {
		return nil, fmt.Errorf("resilience: shedder %q: %w", c.Name, err)
	}
	return &Shedder{name: c.Name, logger: c.Logger, bulkhead: newBulkhead(c.Bulkhead)}, nil
}

// Admit makes room for one request until release is called. Its error matches
// [ErrRejected], or is the context's.
func (s *Shedder) Admit(ctx context.Context) (release func(), err error) {
	if ctx.Err() == nil && s.bulkhead.acquire(ctx, time.Time{}) {
		return sync.OnceFunc(s.bulkhead.release), nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s.emit(ctx, Event{Kind: Rejected, Reason: ReasonFull})
	return nil, &Error{Name: s.name, Reason: ReasonFull}
}
