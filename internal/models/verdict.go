package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// ask calls a predicate that a library was given.
func ask(c *call, predicate *val, args ...*val) *val {
	return c.CallFuncFor([]ir.Class{ir.Bool}, predicate, args...).With(verdictOn(predicate))
}

// verdictOn marks the answer of a predicate that is out of sight as one that the engine cannot tell.
func verdictOn(predicate *val) value.Flags {
	if engine.Resolved(predicate) {
		return 0
	}
	return value.Verdict
}

// verdictOfMethod is verdictOn for a method of a value in an interface.
func verdictOfMethod(receiver *val) value.Flags {
	if receiver.Blank() {
		return value.Verdict
	}
	return 0
}

// acceptsError is the Again of a library that retries the errors that a predicate accepts.
func acceptsError(c *call, predicate *val) func(*val) *val {
	return func(result *val) *val {
		failed := engine.Failed(result)
		if trying, _ := c.Trying(); failed.Is(0) || !failed.Is(1) && trying == 0 {
			return failed
		}
		return both(failed, ask(c, predicate, engine.LastResult(result).Present()))
	}
}

// unlessPermanent is the Again of a library that retries every error but those marked.
func unlessPermanent(c *call) func(*val) *val {
	return func(result *val) *val {
		return both(engine.Failed(result), value.Not(marked(c, engine.LastResult(result), permanent)))
	}
}

// isAnyOf reports whether errors.Is matches err with any in a slice of errors.
func isAnyOf(c *call, err, list *val) *val {
	targets, _ := c.Elements(list)
	found := value.False
	for _, target := range targets {
		found = either(found, is(c, err, target))
	}
	if _, known := found.Truth(); !known {
		return found.With(value.Verdict)
	}
	return found
}

// hasCodeOf reports whether a gRPC error has the code of any of some failures.
func hasCodeOf(c *call, err *val, failures trace.Failures) *val {
	c.ReadsStatusUnseen()
	found := value.False
	for failure := range failures.Each {
		found = either(found, equals(grpcCode(c, err), value.Number(failure.Code())))
	}
	return found
}

// endsIn reports whether err is, or wraps, one of some failures of the operation on trial.
func endsIn(c *call, err *val, failures trace.Failures) *val {
	c.Inspected()
	return search(c, err, wrapDepth, func(e *val) *val {
		known, ok := value.As[*errorValue](e)
		if e.Kind == value.KindUnknown || ok && known.failure != 0 && known.protocol == "" {
			return value.Unknown(value.Verdict)
		}
		return value.Bool(ok && known.failure&failures != 0)
	})
}

// obeysRetryAfter notes that a library waits for as long as a 429 or a 503 asks.
func obeysRetryAfter(c *call) {
	if failure, _ := c.Trying(); failure&(trace.Throttled|trace.Unavailable) != 0 {
		c.ReadsRetryAfter()
	}
}
