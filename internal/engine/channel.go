package engine

import (
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// channel is one made by the analysed code.
type channel struct {
	value.IsNative
	guard trace.Guard
	// limits is unset for a channel that only hands work over, or has room for the whole input.
	limits bool
	// loop is the one that it was made in.
	loop *loopScope
	// task, routine and spawns say who made it and when, to tell a wait for goroutines started since.
	task            *task
	routine, spawns int
	// buffer holds what the goroutine on trial has sent, as a tuple of one; it is nil in a channel that was made outside a trial.
	buffer *value.Object
}

func (m *machine) makeChannel(at *trace.Path, capacity *value.Value) *value.Value {
	size, _ := capacity.Exact()
	var buffer *value.Object
	if m.trial != nil && m.trial.inGoroutine {
		buffer = m.heap.New()
	}
	return value.Of(&channel{buffer: buffer, guard: trace.Guard{Name: "channel semaphore", Built: at, Size: int(size)},
		limits: !capacity.Is(0) && !(capacity.Has(value.Input) && len(capacity.Parts) == 1), loop: m.scope.loop,
		task: m.task, routine: m.scope.routine, spawns: len(m.spawns)})
}

// deliver leaves a value in a channel for the loop on trial. Closing a channel delivers the zero value.
func (m *machine) deliver(to, v *value.Value) {
	if made, ok := value.As[*channel](to); ok && made.buffer != nil && !made.buffer.Written() {
		m.heap.Store(made.buffer, value.Tuple(v))
	}
}

// delivered returns what is sure to be waiting in a channel, or nil.
func (m *machine) delivered(from *value.Value) *value.Value {
	made, ok := value.As[*channel](from)
	if !ok || made.buffer == nil || m.trial == nil || m.heap.Peek(made.buffer).Kind != value.KindTuple {
		return nil
	}
	m.trial.answered = true
	return m.heap.Peek(made.buffer).Part(0)
}

// done is the channel of a context.
type done struct {
	value.IsNative
	ctx *Context
}

// Timer is the channel of a timer or a ticker.
type Timer struct {
	value.IsNative
	// setting holds a tuple of the duration and whether it was set during a trial; its At is where.
	setting *value.Object
	ticks   bool
	// Closes is set for a ticker that ends by itself.
	Closes bool
}

// NewTimer returns a timer that fires after d, once or again and again.
func (c *Invocation) NewTimer(d *value.Value, ticks bool) *Timer {
	t := &Timer{setting: c.m.heap.New(), ticks: ticks}
	t.Reset(c, d)
	return t
}

// Reset sets the timer anew.
func (t *Timer) Reset(c *Invocation, d *value.Value) {
	setting := value.Of(&timerSetting{d: d, at: c.At, inTrial: c.m.trial != nil})
	c.m.heap.Store(t.setting, setting)
}

// Channel returns the timer as a value.
func (t *Timer) Channel() *value.Value { return value.Of(t) }

type timerSetting struct {
	value.IsNative
	d       *value.Value
	at      *trace.Path
	inTrial bool
}

// settingOf joins the settings that the timers in v may have. It returns nil if v holds none.
func (m *machine) settingOf(v *value.Value) (joined *timerSetting, ticks bool) {
	for _, choice := range v.Choices() {
		t, ok := value.As[*Timer](choice)
		if !ok {
			continue
		}
		for _, each := range m.heap.Peek(t.setting).Choices() {
			if setting, ok := value.As[*timerSetting](each); ok && joined == nil {
				joined = setting
			} else if ok {
				joined = &timerSetting{d: value.Join(joined.d, setting.d), at: setting.at, inTrial: joined.inTrial || setting.inTrial}
			}
		}
		ticks = ticks || t.ticks
	}
	return joined, ticks
}

// selectCase is one send or receive. As the Native of a bool it is the test that a select took it.
type selectCase struct {
	value.IsNative
	channel *value.Value
	send    bool
	// polled is set in a select with a default.
	polled bool
	at     *trace.Path
}

// selection is the index of the case that a select took.
type selection struct {
	value.IsNative
	cases []*selectCase
	// excluded has a bit for each case that cannot be the one.
	excluded uint64
}

func (s *selection) is(index *value.Value) *value.Value {
	i, _ := index.Exact()
	if i < 0 || int(i) >= len(s.cases) || s.excluded&(1<<uint(i)) != 0 {
		return value.False
	}
	return &value.Value{Native: s.cases[int(i)]}
}

// communicate applies what a send or a receive means for the current path.
func (m *machine) communicate(c *selectCase) {
	if c.send {
		if made, ok := value.As[*channel](c.channel); !ok {
			m.path.guard = &trace.Guard{Name: "channel semaphore"}
		} else if made.limits && (made.loop == nil || !made.loop.unbounded || made.loop != m.scope.loop) {
			m.path.guard = &made.guard
		}
		return
	}
	if setting, ticks := m.settingOf(c.channel); setting != nil {
		if timer, ok := value.As[*Timer](c.channel); ok && timer.Closes && m.trial != nil {
			// Only the trial that counts attempts is told: to the others, a limit is a sign of a poll.
			m.trial.limited = m.trial.limited || m.trial.enough > 2
		}
		// A timer that has fired, and is not set again, does not fire at once.
		m.path.vague = m.path.vague || !ticks && !setting.inTrial && setting.d.Is(0)
		m.wait(setting.d, choose(setting.at.Beside(c.at) != nil || c.at.Own() == nil, setting.at, c.at), false)
		return
	}
	if d, ok := value.As[*done](c.channel); ok {
		// To wait out a context's deadline is a way to sleep.
		m.path.vague = m.path.vague || m.trial != nil && !c.polled && d.ctx.Deadline != nil
		for ctx := d.ctx; ctx != nil; ctx = ctx.parent {
			if ctx.ended != nil {
				m.heap.Store(ctx.ended, value.True)
				break
			}
		}
		return
	}
	if c.polled {
		return
	}
	m.path.blocked = true
	m.tally.waits++
	m.received(c.channel)
}

func (m *machine) receivedValue(channel *value.Value) *value.Value {
	if setting, _ := m.settingOf(channel); setting != nil {
		return value.Unknown(value.Clock)
	}
	return value.Unknown(value.Input | m.between(value.Item))
}

func (m *machine) receive(f *frame, channel *value.Value, in *ir.Instr) *value.Value {
	received := m.delivered(channel)
	if received == nil {
		m.communicate(&selectCase{channel: channel, at: f.position()})
		received = m.receivedValue(channel)
	}
	if in.Marks&ir.CommaOK == 0 {
		return received
	}
	return value.Tuple(received, choose(received.Has(value.Clock) && m.trial != nil, value.True, value.Unknown(0)))
}

// choice runs a select. In a trial nobody cancels and no outside event comes:
// the default or the wait is taken, and the other cases are noted as ways to stop.
func (m *machine) choice(f *frame, in *ir.Instr) *value.Value {
	s := &selection{}
	m.tally.local++
	at := f.position()
	for i, ref := range in.Args {
		s.cases = append(s.cases, &selectCase{channel: m.operand(f, ref), send: i < 31 && in.N&(1<<i) != 0, at: at, polled: in.Marks&ir.Blocking == 0})
	}
	if result := m.takeDelivered(s); result != nil {
		return result
	}
	if m.recording() && in.Marks&ir.Blocking != 0 {
		m.giveUp(s)
	}
	index := &value.Value{Native: s}
	if m.trial != nil {
		if taken, known := m.quietCase(s, in.Marks&ir.Blocking != 0); known {
			if index = value.Number(taken); taken >= 0 {
				m.communicate(s.cases[taken])
			}
		}
	}
	result := value.Tuple(index, value.Unknown(0))
	result.Flags = value.Input | m.between(value.Item)
	return result
}

// takeDelivered returns the results of a select in which something is waiting, or nil.
func (m *machine) takeDelivered(s *selection) *value.Value {
	results := []*value.Value{nil, value.Unknown(0)}
	for i, c := range s.cases {
		if c.send {
			continue
		}
		if received := m.delivered(c.channel); received != nil {
			results[0] = value.Number(i)
			return value.Tuple(append(results, received)...)
		}
		results = append(results, value.Zero)
	}
	return nil
}

func (m *machine) quietCase(s *selection, blocking bool) (taken int, known bool) {
	t := m.trial
	wait, others, sends := -1, 0, false
	var best *timerSetting
	for i, c := range s.cases {
		setting, ticks := m.settingOf(c.channel)
		d, isDone := value.As[*done](c.channel)
		switch {
		case isDone:
			m.heeds(d.ctx.cancellable())
			s.excluded |= 1 << uint(i)
		case setting == nil:
			others++
			sends = sends || c.send
		case !blocking:
			t.timed = true
		default:
			if ticks {
				setting = &timerSetting{d: setting.d, inTrial: true}
			}
			if t.timed = t.timed || best != nil; best == nil || likelierWait(setting, best) {
				wait, best = i, setting
			}
		}
	}
	if others > 0 && (wait >= 0 || !blocking) {
		m.heeds(true)
	}
	return wait, wait >= 0 || !blocking && !sends
}

// likelierWait tells the pause between attempts from a deadline for all of them.
func likelierWait(a, b *timerSetting) bool {
	if a.inTrial != b.inTrial {
		return a.inTrial
	}
	_, first, firstKnown := a.d.Range()
	_, second, secondKnown := b.d.Range()
	return !firstKnown || !secondKnown || first < second
}
