// Package attempt is the context that one attempt of an operation runs under.
package attempt

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// A Context behaves like one from [context.WithDeadline], but starts its timer
// only when somebody asks for Done. An operation that answers from memory, or
// that puts Deadline on a socket, never pays for one.
type Context struct {
	// Key is the call's idempotency key, if any.
	Key string
	// StatedTimeout is the policy's timeout, if its author wrote one.
	StatedTimeout time.Duration

	parent       context.Context
	deadline     time.Time // zero if only the parent limits the attempt
	retriedBelow atomic.Bool

	mu    sync.Mutex // serialises arming and ending
	ended atomic.Bool
	armed atomic.Pointer[armed]
}

// armed is the standard context that a Context defers to once it needs one.
type armed struct {
	context.Context
	cancel context.CancelFunc
}

type contextKey struct{}

// New returns a context that ends with parent, at deadline unless that is zero, or at End.
func New(parent context.Context, deadline time.Time) *Context {
	return &Context{parent: parent, deadline: deadline}
}

// From returns the innermost attempt that ctx belongs to, or nil.
func From(ctx context.Context) *Context {
	c, _ := ctx.Value(contextKey{}).(*Context)
	return c
}

// MarkRetried tells every attempt around ctx that a policy inside it has dealt
// with retrying.
func MarkRetried(ctx context.Context) {
	for c := From(ctx); c != nil; c = From(c.parent) {
		c.retriedBelow.Store(true)
	}
}

// RetriedBelow reports whether [MarkRetried] was called inside this attempt.
func (c *Context) RetriedBelow() bool { return c.retriedBelow.Load() }

// End cancels the context.
func (c *Context) End() {
	c.mu.Lock()
	c.ended.Store(true)
	a := c.armed.Load()
	c.mu.Unlock()
	if a != nil {
		a.cancel()
	}
}

func (c *Context) Deadline() (time.Time, bool) {
	inherited, ok := c.parent.Deadline()
	if c.deadline.IsZero() || ok && inherited.Before(c.deadline) {
		return inherited, ok
	}
	return c.deadline, true
}

func (c *Context) Done() <-chan struct{} { return c.arm().Done() }

func (c *Context) Err() error {
	if c.armed.Load() == nil && !c.ended.Load() && c.parent.Err() == nil &&
		(c.deadline.IsZero() || time.Until(c.deadline) > 0) {
		return nil
	}
	return c.arm().Err()
}

// Value defers to the armed context, so that package context finds it and links
// children to it without a goroutine.
func (c *Context) Value(key any) any {
	if key == (contextKey{}) {
		return c
	}
	if a := c.armed.Load(); a != nil {
		return a.Value(key)
	}
	return c.parent.Value(key)
}

func (c *Context) arm() *armed {
	if a := c.armed.Load(); a != nil {
		return a
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if a := c.armed.Load(); a != nil {
		return a
	}
	a := new(armed)
	ended := c.ended.Load()
	if ended || c.deadline.IsZero() {
		a.Context, a.cancel = context.WithCancel(c.parent)
	} else {
		a.Context, a.cancel = context.WithDeadline(c.parent, c.deadline)
	}
	if ended {
		a.cancel()
	}
	c.armed.Store(a)
	return a
}
