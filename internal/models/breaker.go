package models

import (
	"fmt"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// openError gives a library's error variable its message, which some code tests.
func openError(pkg, name, message string) table {
	return table{name: func(*call) *val {
		return value.Of(&errorValue{name: ir.Symbol{Package: pkg, Name: name}, text: value.Text(message)})
	}}
}

// rejection is the error variable with which a library's open breaker answers.
func rejection(c *call, name ir.Symbol) *val { return c.Variable(name, ir.Error).With(value.Verdict) }

// failing returns the results of a call that gives nothing but an error.
func failing(classes []ir.Class, err *val) *val {
	if len(classes) == 1 {
		return err
	}
	return value.Tuple(value.Zero, err)
}

// underBreaker calls a func with the same results as the call, unless the breaker is open.
func underBreaker(c *call, breaker *trace.Breaker, open ir.Symbol, isFailure func(*val) *val, operation *val, args ...*val) *val {
	work := func() *val { return c.CallFuncFor(c.Call.Results, operation, args...) }
	if breaker == nil {
		return work()
	}
	if result, ran := c.Counted(breaker, isFailure, work); ran {
		return result
	}
	return failing(c.Call.Results, rejection(c, open))
}

// breakerState is the model of a question about a breaker. Code that asks one may be stopping when it is open.
func breakerState(c *call) *val {
	if failure, _ := c.Trying(); failure == trace.BreakerOpen {
		return c.Results(value.Verdict)
	}
	return c.Results(0)
}

// tripsOnRatio describes a breaker that opens on a share of at least volume calls. An unknown volume says nothing.
func tripsOnRatio(breaker *trace.Breaker, at *trace.Path, volume *val) {
	if n, known := volume.Exact(); known {
		breaker.Ratio, breaker.Volume = at, int(n)
		breaker.Threshold = fmt.Sprintf("a share of at least %d calls", max(int(n), 1))
	}
}

// tripsOnCount describes a breaker that opens on a number of failures.
func tripsOnCount(breaker *trace.Breaker, failures *val) {
	if n, known := failures.Exact(); known {
		breaker.Threshold = fmt.Sprintf("%d failures", int(n))
	}
}
