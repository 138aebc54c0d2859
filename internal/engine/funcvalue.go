package engine

import (
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

// Func is a func value whose body is a model.
type Func struct {
	value.IsNative
	Run Model
	// Escape, if set, is called when code out of sight gets the func.
	Escape func()
}

// NewFunc returns a func value that runs a model.
func NewFunc(run Model) *value.Value { return value.Of(&Func{Run: run}) }

type closure struct {
	value.IsNative
	fn       *function
	captures []*value.Value
	maker    *frame
	// public is set once code out of sight can call it.
	called, public bool
}

type boundMethod struct {
	value.IsNative
	receiver *value.Value
	call     *ir.Call
	called   bool
}

func (m *machine) closure(f *frame, index int32, captures []*value.Value) *value.Value {
	made := &closure{fn: m.function(f.Closures[index]), captures: captures, maker: f}
	v := value.Of(made)
	if m.recording() && f.Own && m.effectsOf(made.fn)&acts != 0 {
		m.callLater(v, f.at.Extend(ir.Site{Func: f.Func, Line: made.fn.Line, Column: made.fn.Column}, nil), &made.called)
	}
	return v
}

func (m *machine) bind(f *frame, receiver *value.Value, call *ir.Call) *value.Value {
	bound := &boundMethod{receiver: receiver, call: call}
	v := value.Of(bound)
	if m.recording() && f.Own && m.informative(receiver) && m.isOwn(call.Func) {
		m.callLater(v, f.position(), &bound.called)
	}
	return v
}

func (m *machine) callValue(fn *value.Value, c *Invocation) *value.Value {
	choices := fn.Present().Choices()
	return m.branch(len(choices), func(i int) *value.Value {
		c := c.with(c.Args)
		c.indirect, c.callee = true, choices[i]
		switch target := choices[i].Native.(type) {
		case *closure:
			target.called, c.indirect = target.called || m.recording(), target.maker != m.frame || c.byModel
			return m.callFunction(target.fn, c, target.captures)
		case *callee:
			return m.callStatic(target, c.named(target.symbol))
		case *boundMethod:
			target.called = target.called || m.recording()
			c.Call, c.Args = target.call, append([]*value.Value{target.receiver}, c.Args...)
			return m.call(c)
		case *Func:
			return m.apply(target.Run, c)
		}
		return m.unresolved(c)
	})
}

// Spells reports whether a func is surely a literal that has some text among its constants.
func Spells(fn *value.Value, text string) bool {
	made, ok := value.As[*closure](fn)
	return ok && fn.Kind == value.KindNative && made.fn.spells(text)
}
