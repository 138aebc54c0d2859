package engine

import (
	"go/token"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Invocation is one call, and a model's handle on the engine.
type Invocation struct {
	m    *machine
	Call *ir.Call
	At   *trace.Path
	// Args holds the receiver first, if there is one. A variadic argument is a slice.
	Args []*value.Value
	// callee is the func value of a dynamic call.
	callee *value.Value
	marks  ir.Marks
	// indirect is set for a call through a func value or an interface, byModel
	// for one that a model makes, and library for the operation of a library's retry.
	indirect, byModel, library bool
}

func (m *machine) invocation(at *trace.Path) *Invocation {
	return &Invocation{m: m, At: at, Call: &ir.Call{}}
}

func (c *Invocation) with(args []*value.Value) *Invocation {
	other := *c
	other.Args = args
	return &other
}

func (c *Invocation) on(receiver *value.Value) *Invocation {
	return c.with(append([]*value.Value{receiver}, c.Args[1:]...))
}

// named returns the call as a static one of symbol.
func (c *Invocation) named(symbol ir.Symbol) *Invocation {
	call := *c.Call
	call.Mode, call.Func, call.Method = ir.Static, symbol, ir.LastName(symbol.Name)
	other := *c
	other.Call = &call
	return &other
}

// params returns the arguments without the receiver.
func (c *Invocation) params() []*value.Value { return c.Args[max(0, len(c.Args)-len(c.Call.Params)):] }

// Arg returns an argument, counting the receiver.
func (c *Invocation) Arg(i int) *value.Value {
	if i < 0 || i >= len(c.Args) {
		return value.Unknown(0)
	}
	return c.Args[i]
}

// Last returns the last argument, where a variadic list stands.
func (c *Invocation) Last() *value.Value { return c.Arg(len(c.Args) - 1) }

// Param returns the first argument of a class, or nil.
func (c *Invocation) Param(class ir.Class) *value.Value {
	for i, param := range c.Call.Params {
		if params := c.params(); param == class && i < len(params) {
			return params[i]
		}
	}
	return nil
}

// From returns the same call as if it were made at another place.
func (c *Invocation) From(at *trace.Path) *Invocation {
	other := *c
	other.At = at
	return &other
}

// Settings returns the team's settings.
func (c *Invocation) Settings() *settings.Settings { return c.m.Settings }

// Trace returns the trace, or a scrap one when what happens now is not to be recorded.
func (c *Invocation) Trace() *trace.Trace {
	if c.m.recording() {
		return c.m.out
	}
	return &trace.Trace{}
}

// Results returns unknown results that depend on the arguments.
func (c *Invocation) Results(flags value.Flags) *value.Value {
	return c.m.unknownResults(c.Call.Results, flags|c.m.flagsOf(c.Args...))
}

// Return returns the given first results, and unknown ones after them.
func (c *Invocation) Return(first ...*value.Value) *value.Value {
	if len(c.Call.Results) <= 1 {
		return first[0]
	}
	results := c.m.unknownResults(c.Call.Results, 0)
	copy(results.Parts, first)
	return results
}

// Flags gathers the flags of values and of what they hold.
func (c *Invocation) Flags(values ...*value.Value) value.Flags { return c.m.flagsOf(values...) }

// Between returns flags between the attempts of a trial, and none otherwise.
func (c *Invocation) Between(flags value.Flags) value.Flags {
	return choose(c.m.trial != nil && c.m.trial.ran > 0, flags, 0)
}

// New returns a pointer to a new struct of a type.
func (c *Invocation) New(typ ir.Symbol) *value.Value {
	o := c.m.heap.New()
	o.Type, o.At = &typ, c.At
	if typ.Package != "net/http" && c.At != nil && c.At.Site.Func.Own && !c.byModel && strings.HasPrefix(c.Call.Method, "New") {
		c.m.built(o)
	}
	return value.Pointer(o)
}

// Clone returns a pointer to a copy of what pointer refers to.
func (c *Invocation) Clone(pointer *value.Value, typ ir.Symbol) *value.Value {
	clone := c.New(typ)
	c.m.heap.Store(clone.Object, c.m.load(pointer, ir.Struct))
	return clone
}

// Address returns the address of a field.
func (c *Invocation) Address(pointer *value.Value, field string) *value.Value {
	return fieldAddress(pointer, field)
}

// Get reads a field of a struct, or of the struct that a pointer refers to.
func (c *Invocation) Get(holder *value.Value, field string, class ir.Class) *value.Value {
	return holder.Present().Map(func(h *value.Value) *value.Value {
		if h.Kind == value.KindStruct {
			return c.m.heap.Member(h, field, class)
		}
		return c.m.load(fieldAddress(h, field), class)
	})
}

// Set assigns to a field of the struct that a pointer refers to.
func (c *Invocation) Set(pointer *value.Value, field string, v *value.Value) {
	c.m.store(fieldAddress(pointer, field), v)
}

// Load reads through a pointer.
func (c *Invocation) Load(pointer *value.Value, class ir.Class) *value.Value {
	return c.m.load(pointer, class)
}

// Store assigns through a pointer.
func (c *Invocation) Store(pointer, v *value.Value) { c.m.store(pointer, v) }

// Fill lets the elements of a slice, or what a pointer refers to, be anything with the given flags.
func (c *Invocation) Fill(v *value.Value, flags value.Flags) {
	if v.Object != nil {
		c.m.heap.Store(v.Object, value.Unknown(flags))
	}
}

// Contents returns a struct, or what a pointer or map refers to, as a value with Members.
func (c *Invocation) Contents(v *value.Value) *value.Value {
	if v = v.Present(); v.Kind == value.KindStruct || v.Target() == nil {
		return v
	}
	return c.m.heap.Contents(v.Object)
}

// Elements returns what a slice holds, and whether that is all of it, in order.
func (c *Invocation) Elements(slice *value.Value) ([]*value.Value, bool) { return c.m.elements(slice) }

// NewSlice returns a slice of elements.
func (c *Invocation) NewSlice(elements ...*value.Value) *value.Value {
	return c.m.newSlice(elements, false)
}

// Append returns a slice with the elements of two.
func (c *Invocation) Append(list, more *value.Value) *value.Value { return c.m.appended(list, more) }

// Variable returns the value of a package-level variable.
func (c *Invocation) Variable(symbol ir.Symbol, class ir.Class) *value.Value {
	return c.m.heap.Load(c.m.global(symbol, class).object, class)
}

// Outlives reports whether an object was made before the running request or call from outside began.
func (c *Invocation) Outlives(o *value.Object) bool { return o.Born <= c.m.task.began }

// Hand notes that code out of sight may use v.
func (c *Invocation) Hand(v *value.Value) { c.m.task.hand(v) }

func (c *Invocation) dynamic(fn *value.Value, results []ir.Class, args []*value.Value) *Invocation {
	return &Invocation{
		m: c.m, At: c.At, byModel: true, Args: append([]*value.Value{fn}, args...),
		Call: &ir.Call{Mode: ir.Dynamic, Params: make([]ir.Class, len(args)), Results: results},
	}
}

var oneResult = []ir.Class{ir.Other}

// CallFunc calls a func value.
func (c *Invocation) CallFunc(fn *value.Value, args ...*value.Value) *value.Value {
	return c.m.call(c.dynamic(fn, oneResult, args))
}

// CallFuncFor calls a func value whose results have the given classes.
func (c *Invocation) CallFuncFor(results []ir.Class, fn *value.Value, args ...*value.Value) *value.Value {
	return c.m.call(c.dynamic(fn, results, args))
}

// Func returns a function as a value.
func (c *Invocation) Func(symbol ir.Symbol) *value.Value { return c.m.callee(symbol).value() }

// Compare compares two numbers as the analysed code would.
func (c *Invocation) Compare(op token.Token, x, y *value.Value) *value.Value {
	if c.m.trial != nil && c.m.frame != nil {
		c.m.examine()
		c.m.trial.compared(c.m.frame, x, y)
	}
	return value.Compare(op, x, y)
}

// Imports returns what the user's package that makes the call imports.
func (c *Invocation) Imports() []string {
	if own := c.At.Own(); own != nil {
		return c.m.owner(own.Site.Func.Symbol.Package).Imports
	}
	return nil
}

// MayLimitConn reports whether a dial func may put a deadline on the connections that it makes.
func (c *Invocation) MayLimitConn(dial *value.Value) bool {
	var fn *function
	switch target := dial.Present().Native.(type) {
	case *closure:
		fn = target.fn
	case *callee:
		fn = c.m.summaryOf(target)
	case *boundMethod:
		fn = c.m.summaryOf(c.m.callee(target.call.Func))
	}
	return fn != nil && (fn.Own && c.m.effectsOf(fn)&limits != 0 ||
		slices.ContainsFunc(fn.Types, func(typ ir.Symbol) bool { return ir.Mentions(typ.Name, "timeout", "deadline") }) ||
		slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool {
			return in.Call != nil && in.Call.Func.Package != "context" && strings.Contains(in.Call.Method, "Deadline")
		}))
}

// Recording reports whether what happens now goes into the trace.
func (c *Invocation) Recording() bool { return c.m.recording() }

// Unseen is the model of a call that may wait for the network in a way that is out of sight.
func (c *Invocation) Unseen() *value.Value { return c.m.unseen(c) }

// Touches notes that the call acts on something at hand.
func (c *Invocation) Touches() { c.m.tally.local++ }

// StaysNearby notes that the operation that is running is about this machine, whatever else it calls out of sight.
func (c *Invocation) StaysNearby() { c.m.tally.nearby++ }

// Kept returns results that were read from memory that outlives the call.
func (c *Invocation) Kept() *value.Value {
	return c.Results(choose(c.m.trial.ofFallback(), value.Kept, 0) | c.m.between(value.Renewed))
}

// Keep notes that v outlives the running call.
func (c *Invocation) Keep(v *value.Value) { c.m.task.keep(&value.Object{}, v) }

// Denies notes that the running function refuses a request as unauthenticated or forbidden.
func (c *Invocation) Denies() {
	if c.m.frame != nil {
		c.m.frame.denies, c.m.path.denied = true, true
	}
}

// CallMethod calls a method through an interface. Call gives its name and signature.
func (c *Invocation) CallMethod(call *ir.Call, args ...*value.Value) *value.Value {
	return c.m.call(&Invocation{m: c.m, At: c.At, Call: call, Args: args, byModel: true})
}

// Branch runs each of n alternatives from the current point, and joins them.
func (c *Invocation) Branch(n int, alternative func(i int) *value.Value) *value.Value {
	return c.m.branch(n, alternative)
}

// Narrow returns v as a value of a type, and whether it is one.
func (c *Invocation) Narrow(v *value.Value, typ ir.Symbol, toInterface bool) (held, ok *value.Value) {
	return c.m.narrow(v, typ, toInterface)
}

// Methods returns the methods of v's dynamic type, if its summary is at hand.
func (c *Invocation) Methods(v *value.Value) []ir.Method {
	if typ := TypeOf(v); typ != nil {
		if summary := c.m.Library.Type(*typ); summary != nil {
			return summary.Methods
		}
	}
	return nil
}

// Signature returns the classes of a function's parameters, its receiver first, and results. Both are nil if its body is out of sight.
func (c *Invocation) Signature(symbol ir.Symbol) (params, results []ir.Class) {
	if fn := c.m.summaryOf(c.m.callee(symbol)); fn != nil {
		return fn.Params, fn.Results
	}
	return nil, nil
}

// SymbolOf returns the name of the function that a func value is, if it has one.
func SymbolOf(fn *value.Value) (ir.Symbol, bool) {
	if c, ok := value.As[*callee](fn); ok {
		return c.symbol, true
	}
	return ir.Symbol{}, false
}

// ReceiverOf returns the receiver of a method value.
func ReceiverOf(fn *value.Value) (*value.Value, bool) {
	if bound, ok := value.As[*boundMethod](fn); ok {
		return bound.receiver, true
	}
	return nil, false
}

// Resolved reports whether the body of a func value is in sight.
func Resolved(fn *value.Value) bool { return fn.Present().Kind == value.KindNative }

// DeclaresError reports whether a type is an error, and no interface, of the user's own.
func (c *Invocation) DeclaresError(typ ir.Symbol) bool {
	method := c.m.method(typ, "Error")
	return c.m.isOwn(typ) && method != nil && method.Func.Name != ""
}
