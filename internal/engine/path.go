package engine

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// path is what has happened on the way to a point, besides writes.
type path struct {
	// dead is set once the path has ended in an exit, a panic or a spent budget.
	dead bool
	// passed is set once the operation on trial has run in this turn.
	passed bool
	// doubt holds the branches on the failure that the engine could not decide, and whose sides have not met again.
	doubt *doubt
	pause
	guard *trace.Guard
	// reported is set once something has been logged or counted, and timed once a clock has been tested.
	reported, timed bool
	// failed is set once the function on trial has been given the error, and recovered once a later call has succeeded.
	failed, recovered bool
	// denied is set once the request has been answered with 401 or 403, and handedOn once the next handler has it.
	denied, handedOn bool
	// sent is set when every way here has made a remote call since the user's code called a dependency.
	sent bool
	// converts is set once a context from out of sight has been asked for its deadline, as for a client that takes no context.
	converts bool
	// last is the latest remote call.
	last *trace.Call
	// server is the latest one started, also by a goroutine.
	server *trace.Server
}

type doubt struct {
	outer *doubt
	depth int
	// singles is set when one of the branches is for failures of some one kind.
	singles bool
}

func (d *doubt) deeper(singles bool) *doubt {
	if d == nil {
		return &doubt{depth: 1, singles: singles}
	}
	return &doubt{d, d.depth + 1, d.singles || singles}
}

func (d *doubt) shared(other *doubt) *doubt {
	for d != other && d != nil && other != nil {
		if d.depth >= other.depth {
			d = d.outer
		} else {
			other = other.outer
		}
	}
	return choose(d == other, d, nil)
}

// pause is what a path has waited for since the last attempt.
type pause struct {
	waited *trace.Wait
	// blocked is a wait for a channel, vague what may be a wait, and streamed a loop of reads.
	blocked, vague, streamed bool
	// moved is set once a server's loop has read its next request, or a recursion has made another.
	moved bool
	// asked is set after some other call that can fail and may be remote.
	asked bool
}

// point is a path that can be resumed.
type point struct {
	path
	heap value.State
}

func (m *machine) here() point { return point{m.path, m.heap.State()} }

func (m *machine) fork() point { return point{m.path, m.heap.Fork()} }

func (m *machine) resume(p point) {
	m.path = p.path
	m.heap.Restore(p.heap)
}

// absorb joins another path into the current one. It returns how to join their
// values: those that differ because of an undecided branch carry its doubt on.
func (m *machine) absorb(other point) (join func(a, b *value.Value) *value.Value) {
	p := &m.path
	if join = value.Join; p.doubt != other.doubt {
		join = joinInDoubt
	}
	m.heap.Merge(other.heap, join)
	p.doubt = p.doubt.shared(other.doubt)
	p.blocked = p.blocked && other.blocked
	p.sent = p.sent && other.sent
	p.asked, p.moved = p.asked || other.asked, p.moved || other.moved
	p.vague = p.vague || other.vague
	p.streamed = p.streamed || other.streamed
	p.reported = p.reported || other.reported
	p.denied, p.handedOn = p.denied || other.denied, p.handedOn || other.handedOn
	p.failed, p.recovered = p.failed || other.failed, p.recovered || other.recovered
	if p.last == nil || other.last != nil && other.last.Order > p.last.Order {
		p.last = other.last
	}
	p.server = cmp.Or(p.server, other.server)
	p.converts = p.converts || other.converts
	p.timed = p.timed || other.timed
	p.waited = eitherWait(p.waited, other.waited)
	if p.guard == nil {
		p.guard = other.guard
	}
	return join
}

func joinInDoubt(a, b *value.Value) *value.Value {
	joined := value.Join(a, b)
	switch {
	case a == nil || b == nil || a == b || joined.Kind == value.KindNumber && joined.Lo == joined.Hi:
		return joined
	case a.Kind == value.KindTuple && joined.Kind == value.KindTuple:
		parts := make([]*value.Value, len(a.Parts))
		for i := range parts {
			parts[i] = joinInDoubt(a.Parts[i], b.Parts[i])
		}
		return value.Tuple(parts...)
	}
	return joined.With(choose(joined.Kind == value.KindZero || joined.Has(value.HasUnit), 0, value.Verdict))
}

// outcome is one way in which a call ends.
type outcome struct {
	point
	result *value.Value
	// failing is set when it returns an error.
	failing bool
}

// prefer keeps the items that are wanted, if there are any.
func prefer[T any](items []T, wanted func(T) bool) []T {
	if len(items) < 2 || !slices.ContainsFunc(items, wanted) {
		return items
	}
	return slices.DeleteFunc(items, func(item T) bool { return !wanted(item) })
}

const manyOutcomes = 32

// settle continues from the join of outcomes, and returns their joined result.
// With none, the path is dead.
func (m *machine) settle(outcomes []outcome) *value.Value {
	if len(outcomes) == 0 {
		m.path.dead = true
		return value.Unknown(0)
	}
	outcomes = prefer(outcomes, func(o outcome) bool { return o.passed })
	// Joined one by one, each of very many would be merged with all that the others wrote.
	if len(outcomes) > manyOutcomes {
		half := func(some []outcome) outcome {
			result := m.settle(some)
			return outcome{point: m.here(), result: result}
		}
		outcomes = []outcome{half(outcomes[:len(outcomes)/2]), half(outcomes[len(outcomes)/2:])}
	}
	var result *value.Value
	for i, o := range outcomes {
		if i == 0 {
			m.resume(o.point)
			result = o.result
		} else {
			result = m.absorb(o.point)(result, o.result)
		}
	}
	return result
}

// branch runs each of n alternatives from the current point, and joins them.
func (m *machine) branch(n int, alternative func(i int) *value.Value) *value.Value {
	if n == 1 {
		return alternative(0)
	}
	start := m.fork()
	var outcomes []outcome
	for i := range n {
		m.resume(start)
		if result := alternative(i); !m.path.dead {
			outcomes = append(outcomes, outcome{point: m.here(), result: result})
		}
		// One way to the operation on trial is enough.
		if m.path.passed && !start.passed {
			break
		}
	}
	return m.settle(outcomes)
}
