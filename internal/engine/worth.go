package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// smallFunction is the size up to which a function is run just for its result.
const smallFunction = 120

func (m *machine) worthEntering(fn *function, c *Invocation, captures []*value.Value) bool {
	informed := len(captures) > 0 || slices.ContainsFunc(c.Args, m.informative)
	wanted := c.marks&ir.Unused == 0 && len(fn.Results) > 0 || m.trial != nil && slices.Contains(fn.Results, ir.Duration)
	if m.trial != nil && !m.trial.leadsOn(m, fn, c) && !m.shapesTrial(fn, c, wanted) {
		return false
	}
	if !fn.Own {
		// An option may do its work through a setter.
		configures := len(fn.Instrs) <= smallFunction/4 && slices.ContainsFunc(c.Args, m.isNew)
		return !m.scope.settled && (wanted || informed || !m.surveying) || fn.Traits&ir.Shapes != 0 || configures
	}
	effects := m.effectsOf(fn)
	switch {
	case fn.Traits&ir.Shapes != 0 && wanted, effects&shapes != 0 && (informed || len(fn.Params) == 0):
		return true
	case effects&acts != 0 && !m.surveying && (!m.scope.settled || m.registers(c)):
		return true
	}
	if effects&admits != 0 && m.recording() && (m.scope.loop != nil || m.scope.spawn != nil || m.scope.inbound != nil) && len(fn.Instrs) <= smallFunction {
		return true
	}
	// A helper that is given a request or a header may put a key in it.
	if (slices.Contains(fn.Params, ir.Request) || slices.Contains(fn.Params, ir.Map)) && !fn.handles() && slices.ContainsFunc(c.Args, m.isNew) {
		return len(fn.Instrs) <= 4*smallFunction
	}
	if m.trial.ofFallback() && m.path.passed && !wanted {
		return len(fn.Instrs) <= smallFunction
	}
	return len(fn.Instrs) <= smallFunction && (informed || len(fn.Params) == 0 || m.trial != nil) && (wanted || fn.Traits&ir.Stores != 0 ||
		slices.ContainsFunc(captures, m.isNew) || slices.ContainsFunc(c.Args, func(arg *value.Value) bool { return m.isNew(arg) || arg.Kind == value.KindStruct }))
}

// shapesTrial reports whether a call that does not lead to the operation on trial
// can still bear on it: by building its inputs, judging its result or waiting.
func (m *machine) shapesTrial(fn *function, c *Invocation, wanted bool) bool {
	if slices.Contains(fn.Results, ir.Response) && slices.Contains(fn.Params, ir.Request) {
		return false
	}
	if fn.Traits&ir.IsClosure != 0 || m.flagsOf(c.Args...)&(value.Verdict|value.Status) != 0 || slices.Contains(fn.Params, ir.Response) {
		return true
	}
	if fn.remote && !slices.Contains(fn.Results, ir.Request) && !slices.Contains(fn.Results, ir.Duration) && !(fn.Traits&ir.Shapes != 0 && wanted && fn.builds) {
		return false
	}
	return !fn.Own || fn.Traits&ir.Shapes != 0 && wanted || len(fn.Instrs) <= smallFunction || slices.Contains(fn.Params, ir.Request) || m.effectsOf(fn)&waits != 0 && slices.Contains(fn.Params, ir.Duration)
}

// informative reports whether a callee could learn something from v.
func (m *machine) informative(v *value.Value) bool {
	switch v.Kind {
	case value.KindUnknown:
		return v.Type != nil || v.Object != nil && v.Object.Touched() || v.Has(value.Inherited&^(value.Input|value.Presumed|value.Configured))
	case value.KindNative:
		if ctx, ok := value.As[*Context](v); ok {
			return ctx.Origin != trace.OutOfSight || ctx.Deadline != nil
		}
	}
	return true
}

// skip stands in for a summary that is not worth running.
func (m *machine) skip(fn *function, c *Invocation) *value.Value {
	effects := acts | touches
	if fn.Own {
		effects = m.effectsOf(fn)
	}
	if effects&acts != 0 {
		m.tally.unseen++
	}
	if m.trial != nil {
		m.path.recovered = m.path.recovered || m.path.passed && fn.remote && len(fn.Results) > 1
		m.path.asked = m.path.asked || fn.remote && fn.Own
		m.path.vague = m.path.vague || effects&waits != 0 && !fn.remote
		m.path.reported = m.path.reported || m.path.passed && len(fn.Results) == 0
	}
	if effects&touches != 0 || len(fn.Instrs) > smallFunction {
		m.tally.local++
	}
	if fn.Traits&ir.Stores != 0 || effects&touches != 0 {
		m.touch(c.Args)
		for _, arg := range c.Args {
			m.stir(arg, 0)
		}
	}
	flags := m.resultFlags(c)
	if effects&touches != 0 || fn.Traits&ir.Stores != 0 {
		flags |= m.between(value.Renewed)
	}
	return m.unknownResults(fn.Results, flags|m.inTrial(value.Opaque))
}
