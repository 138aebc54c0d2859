package trace

import (
	"iter"
	"time"
)

// Limit is a timeout as far as the source shows it.
type Limit struct {
	State State
	// Min and Max differ when branches set different values. For an Unknown
	// limit both are its default, if it has one.
	Min, Max time.Duration
	// Written is where the number stands, and Set where it was stored.
	Written, Set *Path
	// Setting names the flag, variable or field that a team can change it with.
	Setting string
	// Derived is set when it is computed from the time that remains.
	Derived bool
}

// State says how much is known of a Limit.
type State uint8

const (
	// Unknown is a limit whose value is out of sight.
	Unknown State = iota
	// None is provably no limit.
	None
	// Known has a Min and a Max.
	Known
	// Partial is set on some paths only.
	Partial
)

// Fixed returns a known limit.
func Fixed(d time.Duration) Limit { return Limit{State: Known, Min: d, Max: d} }

// Own reports whether the user's code chose the value, and not a library's default.
func (l Limit) Own() bool { return l.Written != nil && l.Written.Site.Func.Own }

// Deadline is one time limit on a piece of work.
type Deadline struct {
	Limit
	Kind DeadlineKind
	At   *Path
	// Outer is the next deadline that the same work inherits.
	Outer *Deadline
	// Write is the server's WriteTimeout, if the work holds up a response.
	Write *Deadline
	// Base is the context that this one was derived from.
	Base *Context
	// Carried is set once some call has been given it, and Awaited once code has waited for it.
	Carried, Awaited bool
	// Served is set once a step that can fail has been given it, and has ended.
	Served bool
	// Order grows with the time at which a deadline, call or retry began.
	Order int
}

// DeadlineKind says what imposes a Deadline.
type DeadlineKind uint8

// The sources of a deadline.
const (
	ContextDeadline DeadlineKind = iota
	HandlerTimeout
	WriteTimeout
	InboundSetting
	ClientTimeout
	DialTimeout
	PolicyTimeout
)

func (k DeadlineKind) String() string {
	return [...]string{
		"context deadline", "handler timeout", "WriteTimeout", "inbound-deadline setting",
		"client timeout", "dial timeout", "policy timeout",
	}[k]
}

// Outward yields d and each deadline that it inherits.
func (d *Deadline) Outward() iter.Seq[*Deadline] {
	return func(yield func(*Deadline) bool) {
		for ; d != nil && yield(d); d = d.Outer {
		}
	}
}

// Tightest returns the known deadline among d and those it inherits that ends first, or nil.
func (d *Deadline) Tightest() *Deadline {
	var tightest *Deadline
	for each := range d.Outward() {
		tightest = Sooner(tightest, each)
	}
	return tightest
}

// Sooner returns the known one of two deadlines that ends first, or nil.
func Sooner(a, b *Deadline) *Deadline {
	if a != nil && a.State != Known {
		a = nil
	}
	if b != nil && b.State == Known && (a == nil || b.Max < a.Max) {
		return b
	}
	return a
}

// Inherits reports whether other is d or one of the deadlines around it.
func (d *Deadline) Inherits(other *Deadline) bool {
	for each := range d.Outward() {
		if each.Order == other.Order {
			return true
		}
	}
	return false
}

// Context is where a context began and what bounds it.
type Context struct {
	Origin Origin
	At     *Path
	// Deadline is the innermost one, or nil.
	Deadline *Deadline
	// Sometimes is set when only some paths give it that deadline.
	Sometimes bool
	Cancel    *Cancel
	// Placeholder stands for the limits of a call that takes no context and may have some of its own.
	Placeholder bool
}

// Origin is the start of a chain of contexts.
type Origin uint8

// The origins of a context.
const (
	OutOfSight Origin = iota
	Absent            // the call takes none
	Background
	Detached    // by WithoutCancel
	HTTPInbound // r.Context()
	RPCInbound
)

// Endless reports whether the context provably began with no deadline.
func (o Origin) Endless() bool { return o == Absent || o == Background || o == Detached }

// Cancel is one way to cancel a context.
type Cancel struct {
	Outer *Cancel
	Order int
	// Routines are the goroutines that call it once a timer has fired.
	Routines []int
	// Escaped is set when code that is out of sight can call it.
	Escaped bool
}

// Watched reports whether something outside the given goroutine may cancel the
// context when time runs out.
func (c *Context) Watched(routine int) bool {
	for cancel := c.Cancel; cancel != nil; cancel = cancel.Outer {
		if cancel.Escaped {
			return true
		}
		for _, other := range cancel.Routines {
			if other != routine {
				return true
			}
		}
	}
	return false
}
