package resilience

import (
	"context"
	"sync"

	"github.com/resilvet/resilvet/resilience/internal/attempt"
)

// A Stream serves an operation whose result is read after [Do] returns, such as
// a response body or database rows. Given to [KeepOpen], it keeps the last
// attempt's context and bulkhead permit until Close, which the caller must
// call whether or not Do failed. A Stream serves one call.
type Stream struct {
	// Discard, if set, is called when a failed attempt is about to be retried,
	// to free what that attempt left open.
	Discard func()

	mu     sync.Mutex
	lease  lease
	policy *Policy
	number int
}

// Close ends the attempt. err is what ended the reading, if anything: a timeout
// becomes an [Event]. Close is safe for concurrent and repeated use.
func (s *Stream) Close(err error) {
	s.mu.Lock()
	held, policy, number := s.lease, s.policy, s.number
	s.lease, s.policy = lease{}, nil
	s.mu.Unlock()

	held.end()
	if policy != nil && isTimeout(err) {
		policy.emit(context.Background(), Event{Kind: TimedOut, Attempt: number, Err: err})
	}
}

func (s *Stream) hold(l lease, p *Policy, number int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lease, s.policy, s.number = l, p, number
}

func (s *Stream) discard() {
	defer s.Close(nil)
	if s.Discard != nil {
		s.Discard()
	}
}

// A lease is what a running attempt holds. Either part may be nil.
type lease struct {
	ctx      *attempt.Context
	bulkhead *bulkhead
}

func (l lease) end() {
	if l.ctx != nil {
		l.ctx.End()
	}
	l.bulkhead.release()
}
