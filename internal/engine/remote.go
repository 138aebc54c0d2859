package engine

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Remote describes a remote call that a model is about to make.
type Remote struct {
	Protocol trace.Protocol
	Method   string
	Target   *value.Value
	// Context holds every deadline on the call; nil if it takes none.
	Context *Context
	Client  *trace.Client
	Request trace.Request
	// Payload is what else tells this call from another, Key its idempotency key,
	// Credentials who it says it is, and Body a reader that it drains. Each may be nil.
	Payload, Key, Credentials, Body *value.Value
	Stream, Local, Unsure           bool
}

// Ending is how a remote call ends.
type Ending struct {
	// Known is false outside a trial, where the call may end in any way.
	Known bool
	// OnTrial is set for the operation under test. Any other call succeeds.
	OnTrial bool
	Failure trace.Failures
	// Call is what the trace says of it.
	Call *trace.Call
}

// Flags returns the flags of what the call gives back.
func (e Ending) Flags() value.Flags {
	return e.input() | choose(e.OnTrial && e.Failure == 0, value.Item, 0) | choose(e.Known && !e.OnTrial, value.Renewed, 0) | choose(e.Known, value.Opaque, 0) |
		choose(e.Failure != 0, value.Verdict, 0)
}

// input says how surely an answer is of any size. A name has few addresses, and a store may well list the program's own settings.
func (e Ending) input() value.Flags {
	switch {
	case e.Call == nil || e.Call.Protocol == trace.HTTP:
		return value.Input
	case e.Call.Protocol == trace.DNS:
		return 0
	}
	return value.Input | value.Presumed
}

// Status returns an HTTP status or a gRPC code as a number whose tests are noticed.
func (e Ending) Status(n int) *value.Value {
	return value.Number(n).With(choose(e.OnTrial, value.Status, 0))
}

// Send makes a remote call.
func (c *Invocation) Send(r Remote) Ending {
	m := c.m
	if r.Context == nil {
		r.Context = NewContext(trace.Absent, c.At)
	}
	call := &trace.Call{
		At: c.At, Wire: c.At, Protocol: r.Protocol, Method: r.Method, Context: &r.Context.Context, Client: r.Client,
		Request: r.Request, Stream: r.Stream, Local: r.Local, Unsure: r.Unsure, Routine: m.scope.routine, Target: trace.Hole,
	}
	if r.Protocol == trace.HTTP && m.scope.sentAt != nil {
		call.At = m.scope.sentAt
	}
	if r.Target != nil {
		call.Target = r.Target.Pattern()
	}
	var body *value.Object
	if r.Body != nil && !r.Body.IsNil() {
		// A reader of anyone's own making may well rewind itself.
		if body = r.Body.Present().Target(); body != nil && body.Type != nil && m.callee(*body.Type).origin != unread {
			body = nil
		} else if body != nil {
			call.Request.Body = choose(body.At != nil, body.At, choose(r.Request.Built != nil, r.Request.Built, c.At))
		}
	}
	if r.Local {
		m.tally.local++
		m.tally.nearby++
	} else {
		m.tally.remote++
	}
	switch {
	case m.trial != nil && m.trial.matches(call):
		m.tried(m.describeTry(r, body))
		return Ending{Known: true, OnTrial: true, Failure: m.trial.failure, Call: call}
	case m.trial != nil:
		m.path.recovered, m.path.asked = m.path.passed, true
		return Ending{Known: true, Call: call}
	case m.recording():
		m.record(call, r.Context)
		m.attempts = append(m.attempts, operation{at: c.At, call: call, body: body, ctx: call.Context})
	}
	return Ending{Call: call}
}

func (m *machine) record(call *trace.Call, ctx *Context) {
	s := &m.scope
	call.Order, call.AtHand = m.next(), m.atHand(ctx)
	call.Inbound, call.Spawn, call.Breaker, call.Probe, call.Guard = s.inbound, s.spawn, s.breaker, s.probe, m.path.guard
	if ctx.Origin != trace.Detached {
		call.Write = s.write
	}
	m.noteLasting()
	call.Unsure = call.Unsure || ctx.Deadline == nil && m.cancelled(ctx) || m.path.converts && ctx.Origin == trace.Absent && call.AtHand == nil
	call.Unsure = call.Unsure || call.Protocol == trace.Dial && m.choosesByScheme() || m.switchedOff()
	call.After, m.path.last, m.path.sent = m.path.last, call, true
	m.carry(ctx.Deadline)
	m.out.Calls = append(m.out.Calls, call)
}

func (m *machine) describeTry(r Remote, body *value.Object) try {
	flags := func(v *value.Value) value.Flags {
		if v == nil {
			return 0
		}
		return m.flagsOf(v)
	}
	target, content := flags(r.Target), flags(r.Payload)|flags(r.Body)
	this := try{
		inputs:   (target | content) & (value.Item | value.Renewed),
		freshKey: flags(r.Key)&(value.Fresh|value.Counted) != 0 || (target|content)&value.FreshKey != 0 || target&value.Keyed != 0 && target&value.Fresh != 0,
		constant: r.Protocol == trace.HTTP && r.Body == nil && !strings.Contains(m.trial.op.call.Target, trace.Hole),
		renewed:  flags(r.Credentials)&(value.Fresh|value.Renewed|value.Item) != 0,
	}
	if target&(value.Counted|value.Verdict) != 0 && target&value.Keyed == 0 || r.Protocol != trace.HTTP && m.namedByCounter() {
		this.inputs |= value.Item
	}
	if body != nil {
		this.drained = m.heap.Peek(body.Kid(drained)).Is(1)
		m.heap.Store(body.Kid(drained), value.True)
	}
	return this
}

// namedByCounter reports whether the loop on trial has made a name from its counter, and given it to a running function.
func (m *machine) namedByCounter() bool {
	for f := m.frame; f != nil && f != m.trial.frame; f = f.caller {
		for i, arg := range f.args() {
			if f.Own && f.Params[i] == ir.String && arg.Has(value.Counted) {
				return true
			}
		}
	}
	return false
}

// Rewind makes a reader readable again.
func (c *Invocation) Rewind(reader *value.Value) { c.m.stir(reader.Present(), 0) }

// Trying returns the failure of the operation on trial, if a trial is on.
func (c *Invocation) Trying() (trace.Failures, bool) {
	if c.m.trial == nil {
		return 0, false
	}
	return c.m.trial.failure, true
}

// Cancels notes that the code looks for a cancellation, and so can be stopped.
func (c *Invocation) Cancels() {
	if c.m.trial != nil {
		c.m.trial.cancellable = true
	}
}

// Inspected notes that the code has looked at what kind of failure it has.
func (c *Invocation) Inspected() {
	if t := c.m.trial; t != nil {
		c.m.examine()
		t.inspected = true
		t.inspectedHere = t.inspectedHere || c.Call.Method != "Error" && (c.m.frame == nil || c.m.frame == t.frame || c.m.frame.Traits&ir.IsClosure != 0 || !t.leadsThrough(c.m.frame.Symbol))
	}
}

// ReadsStatus notes that the call tests the status of a response. The test is
// the user's own unless a library makes the call.
func (c *Invocation) ReadsStatus() {
	if c.ReadsStatusUnseen(); !c.byModel {
		c.TestsStatus()
	}
}

// ReadsStatusUnseen notes that a library tests a status in a way of its own.
func (c *Invocation) ReadsStatusUnseen() {
	if c.m.trial != nil {
		c.m.examine()
		c.m.trial.readsStatus, c.m.trial.statusUnseen = true, true
	}
}

// TestsStatus notes that the user's code chose, at this call, which statuses are retried.
func (c *Invocation) TestsStatus() {
	if t := c.m.trial; t != nil {
		c.m.examine()
		if t.readsStatus, t.statusUnseen = true, true; c.At.Site.Func.Own && t.statusTest == nil {
			t.statusTest = c.At
		}
	}
}

// ReadsRetryAfter notes that the code has asked how long the server wants it to wait.
func (c *Invocation) ReadsRetryAfter() {
	if c.m.trial != nil {
		c.m.trial.readsRetryAfter = true
	}
}

// Through runs send as the work of a client, which the calls under it go through.
func (c *Invocation) Through(client *trace.Client, send func() *value.Value) *value.Value {
	s := &c.m.scope
	outer, sending, sentAt := s.client, s.sending, s.sentAt
	s.client, s.sending, s.sentAt = client, c.m.next(), c.At
	defer func() { s.client, s.sending, s.sentAt = outer, sending, sentAt }()
	return send()
}

// Probing runs work whose requests are made up.
func (c *Invocation) Probing(work func()) {
	c.m.scope.probe = c.At
	work()
	c.m.scope.probe = nil
}

// Sending reports whether the running code is some client's transport, in sight or not.
func (c *Invocation) Sending() bool {
	for f := c.m.frame; f != nil; f = f.caller {
		if strings.HasSuffix(f.Symbol.Name, ".RoundTrip") || f.Traits&ir.IsClosure != 0 && slices.Contains(f.Results, ir.Response) {
			return true
		}
	}
	return c.m.scope.sending != 0
}

// Client returns the client whose transport is running, or nil.
func (c *Invocation) Client() *trace.Client { return c.m.scope.client }

// Guarded runs an operation under a circuit breaker. It reports false, and runs
// nothing, when the trial is of an open breaker.
func (c *Invocation) Guarded(breaker *trace.Breaker, operation func() *value.Value) (*value.Value, bool) {
	m := c.m
	if t := m.trial; t != nil && t.failure == trace.BreakerOpen && trace.Same(t.op.at.Beside(c.At), c.At) {
		m.tried(try{})
		return nil, false
	}
	outer := m.scope.breaker
	m.scope.breaker = breaker
	defer func() { m.scope.breaker = outer }()
	return operation(), true
}
