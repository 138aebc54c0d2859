package resilience

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/resilvet/resilvet/resilience/internal/lru"
)

// ErrCritical is the error of giving a fallback to a [Config.Critical] dependency.
var ErrCritical = errors.New("a critical dependency fails closed and takes no fallback")

// Source says where a degraded value came from.
type Source string

const (
	FromLastGood Source = "last_good"
	FromFunc     Source = "func"
	FromValue    Source = "value"
)

// A Result is a value that may have come from a fallback.
type Result[T any] struct {
	Value T
	// Degraded is nil if Value is the dependency's live answer.
	Degraded *Degradation
}

// A Degradation says why a value is not live, and how stale it is.
type Degradation struct {
	Cause  error
	Source Source
	Age    time.Duration // zero unless Source is FromLastGood
}

// FallbackConfig lists what may stand in for an answer. At least one of MaxAge,
// Func and Value is required; they are tried in that order.
type FallbackConfig[T any] struct {
	// MaxAge keeps the last good value of each key, and serves it up to this age.
	MaxAge time.Duration
	// MaxKeys bounds those values; the least recently used goes first. Default 1024.
	MaxKeys int
	// Func computes a stand-in. Its context is the caller's, and may have expired.
	Func func(ctx context.Context, key string, cause error) (T, error)
	// Value is a fixed stand-in.
	Value *T
}

// A Fallback answers for one kind of call when its dependency cannot. It is safe
// for concurrent use. Values are shared between callers, not copied deeply.
type Fallback[T any] struct {
	config FallbackConfig[T]
	policy *Policy

	mu       sync.Mutex
	lastGood *lru.Cache[string, dated[T]]
}

type dated[T any] struct {
	value T
	at    time.Time
}

// NewFallback builds a fallback for calls made under p, which reports its events.
func NewFallback[T any](p *Policy, c FallbackConfig[T]) (*Fallback[T], error) {
	var wrong problems
	if p.critical {
		wrong = append(wrong, ErrCritical)
	}
	wrong.require(c.MaxAge != 0 || c.Func != nil || c.Value != nil, "one of MaxAge, Func and Value is required")
	wrong.duration("MaxAge", c.MaxAge)
	wrong.require(c.MaxKeys >= 0, "MaxKeys is negative")
	wrong.require(c.MaxKeys == 0 || c.MaxAge != 0, "MaxKeys needs MaxAge")
	if err := errors.Join(wrong...); err != nil {
		return nil, fmt.Errorf("resilience: fallback for %q: %w", p.name, err)
	}
	return &Fallback[T]{config: c, policy: p, lastGood: lru.New[string, dated[T]](cmp.Or(c.MaxKeys, 1024))}, nil
}

// Resolve turns the outcome of a call, from [Do] or an adapter, into a Result.
// key must name everything the answer depends on, the user included.
//
// A [Permanent] error is the dependency's answer: it is returned, and the key's
// last good value is forgotten. A cancelled call gets no fallback either.
func (f *Fallback[T]) Resolve(ctx context.Context, key string, value T, err error) (Result[T], error) {
	switch {
	case err == nil:
		f.remember(key, value)
		return Result[T]{Value: value}, nil
	case errors.Is(ctx.Err(), context.Canceled):
		return Result[T]{}, err
	case f.policy.classify(err) == Permanent:
		f.forget(key)
		return Result[T]{}, err
	}
	result, failure := f.standIn(ctx, key, err)
	if failure == nil {
		f.policy.emit(ctx, Event{Kind: FellBack, Source: result.Degraded.Source, Age: result.Degraded.Age, Err: err})
	}
	return result, failure
}

func (f *Fallback[T]) standIn(ctx context.Context, key string, cause error) (Result[T], error) {
	if value, age, ok := f.recall(key); ok {
		return Result[T]{value, &Degradation{Cause: cause, Source: FromLastGood, Age: age}}, nil
	}
	if f.config.Func != nil {
		value, err := f.config.Func(ctx, key, cause)
		if err == nil {
			return Result[T]{value, &Degradation{Cause: cause, Source: FromFunc}}, nil
		}
		cause = errors.Join(cause, fmt.Errorf("fallback: %w", err))
	}
	if f.config.Value != nil {
		return Result[T]{*f.config.Value, &Degradation{Cause: cause, Source: FromValue}}, nil
	}
	return Result[T]{}, cause
}

func (f *Fallback[T]) remember(key string, value T) {
	if f.config.MaxAge == 0 {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.lastGood.Put(key, dated[T]{value, time.Now()})
}

func (f *Fallback[T]) recall(key string) (value T, age time.Duration, ok bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	last, ok := f.lastGood.Get(key)
	age = time.Since(last.at)
	return last.value, age, ok && age <= f.config.MaxAge
}

func (f *Fallback[T]) forget(key string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.lastGood.Delete(key)
}
