package storm

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

const (
	capacity    = 200 // requests per second
	maxBacklog  = 2 * time.Second
	timeout     = 500 * time.Millisecond
	blipStart   = 5 * time.Second
	runLength   = 40 * time.Second
	binsPerSec  = 4
	binsInTotal = int(runLength/time.Second) * binsPerSec
)

var errUnavailable = resilience.Mark(errors.New("unavailable"), resilience.Transient)

type scenario struct {
	title string
	rate  float64 // new calls per second
	blip  time.Duration
	retry resilience.Retry
}

// A series counts events per bin of time.
type series [binsInTotal]int

func binOf(at time.Duration) int { return int(at * binsPerSec / time.Second) }

func (s *series) add(at time.Duration) {
	if at < runLength {
		s[binOf(at)]++
	}
}

func (s *series) sum(from, to time.Duration) (sum float64) {
	for _, n := range s[binOf(from):binOf(to)] {
		sum += float64(n)
	}
	return sum
}

// A record counts new calls, attempts (retries included) and calls that succeeded.
type record struct{ calls, attempts, successes series }

// A server works through its queue in order, whether or not a request's client
// still waits, which is what lets an overload feed itself.
type server struct {
	origin  time.Time
	blipEnd time.Duration

	mu     sync.Mutex
	freeAt time.Duration
	frozen time.Duration // counts the requests caught in the blip
	record
}

// accept says when and how a request that arrives now is answered.
func (s *server) accept() (after time.Duration, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Since(s.origin)
	s.attempts.add(now)
	switch {
	case now >= blipStart && now < s.blipEnd:
		// Frozen, then restarted: all its connections break together. The
		// nanoseconds between them keep goroutine order, and so the run, repeatable.
		s.frozen++
		return s.blipEnd - now + s.frozen, errUnavailable
	case s.freeAt-now > maxBacklog:
		return 0, errUnavailable
	}
	s.freeAt = max(s.freeAt, now) + time.Second/capacity
	return s.freeAt - now, nil
}

func (s *server) serve(ctx context.Context) (struct{}, error) {
	after, err := s.accept()
	select {
	case <-time.After(after):
		return struct{}{}, err
	case <-ctx.Done():
		return struct{}{}, ctx.Err()
	}
}

func (s *server) count(into *series) {
	s.mu.Lock()
	defer s.mu.Unlock()
	into.add(time.Since(s.origin))
}

// simulate sends Poisson traffic, the same for the same seed and rate, through one policy.
func simulate(t *testing.T, sc scenario, seed uint64) (result record) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{origin: time.Now(), blipEnd: blipStart + sc.blip}
		arrivals, jitter := rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 2))
		sc.retry.Random = func() float64 {
			s.mu.Lock()
			defer s.mu.Unlock()
			return jitter.Float64()
		}
		p := resilience.MustNew(resilience.Config{
			Name: "storm", Timeout: timeout, Idempotent: true, Retry: sc.retry, Logger: slog.New(slog.DiscardHandler),
		})

		var callers sync.WaitGroup
		for time.Since(s.origin) < runLength {
			callers.Go(func() {
				s.count(&s.calls)
				if _, err := resilience.Do(t.Context(), p, s.serve); err == nil {
					s.count(&s.successes)
				}
			})
			time.Sleep(1 + time.Duration(arrivals.ExpFloat64()/sc.rate*float64(time.Second)))
		}
		callers.Wait()
		result = s.record
	})
	return result
}
