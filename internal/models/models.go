// Package models is what resilvet knows of libraries, one file for each. A model
// says what a function does in the engine's terms; no rule names a library.
package models

import (
	"go/token"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

// Short names for what every model uses.
type (
	call  = engine.Invocation
	val   = value.Value
	table = engine.Table
)

// All holds every model. Each file adds its library when the package is initialised.
var All = &engine.Models{}

func init() {
	All.RPC, All.Declared, All.Unresolved, All.Outcome = generatedRPC, declaredCall, sendsRequest, outcome
	All.Sentinel, All.Probe, All.TextFlags = sentinel, probeRequest, textFlags
	All.RequestContext = func(c *call, request *val) *val { return requestContext(c, request).Value() }
	All.Receive = func(c *call, handle func(*val)) { receive(c, false, none, func(_, r *val) { handle(r) }) }
	All.Watch = map[ir.Symbol]func(*call, *val, bool){
		httpType("Client"): clientLeft, httpType("Server"): serverLeft, retryableClient: retryableLeft,
	}
}

// argument is the model of a function that wraps an argument and changes nothing that matters.
func argument(i int) engine.Model {
	return func(c *call) *val { return c.Return(c.Arg(i).Unboxed()) }
}

// nothing is the model of a function that neither keeps nor changes its arguments.
func nothing(c *call) *val { return c.Results(0) }

// setter is the model of a chained method that stores its argument in a field of the receiver.
func setter(field string) engine.Model {
	return func(c *call) *val {
		c.Set(c.Arg(0), field, c.Arg(1))
		return c.Arg(0)
	}
}

// own returns a type of the package whose function is called, in whichever major version.
func own(c *call, name string) ir.Symbol { return ir.Symbol{Package: c.Call.Func.Package, Name: name} }

// field returns the qualified name of a field.
func field(typ ir.Symbol, name string) string { return typ.String() + "." + name }

// option is a functional option that a model applies to its settings of type S.
type option[S comparable] struct {
	value.IsNative
	apply func(S)
}

// optionOf is the model of a function that returns an option.
func optionOf[S comparable](apply func(c *call, settings S)) engine.Model {
	return func(c *call) *val { return value.Of(&option[S]{apply: func(settings S) { apply(c, settings) }}) }
}

// applyOptions applies a list of options in order, and reports whether all were in sight.
func applyOptions[S comparable](c *call, list *val, settings S) (complete bool) {
	elements, _ := c.Elements(list)
	complete = true
	for _, element := range elements {
		for _, choice := range element.Present().Choices() {
			if o, ok := value.As[*option[S]](choice); ok {
				o.apply(settings)
			} else {
				complete = false
			}
		}
	}
	return complete
}

func add(x, y *val) *val { return value.Binary(token.ADD, x, y, ir.Float) }

func subtract(x, y *val) *val { return value.Binary(token.SUB, x, y, ir.Float) }

func multiply(x, y *val) *val { return value.Binary(token.MUL, x, y, ir.Float) }

func divide(x, y *val) *val { return value.Binary(token.QUO, x, y, ir.Float) }

func equals(x, y *val) *val { return value.Compare(token.EQL, x, y) }

// either is the logical or of two bools.
func either(x, y *val) *val {
	switch {
	case x.Is(1) || y.Is(0):
		return x
	case y.Is(1) || x.Is(0):
		return y
	}
	return value.Unknown(x.Flags | y.Flags)
}

// both is the logical and of two bools.
func both(x, y *val) *val { return value.Not(either(value.Not(x), value.Not(y))) }

// orDefault returns v, or fallback where v is provably zero.
func orDefault(v, fallback *val) *val {
	if v.Is(0) {
		return fallback
	}
	return v
}
