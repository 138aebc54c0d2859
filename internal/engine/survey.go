package engine

import (
	"go/token"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

// survey runs work apart from the current run, and keeps what it writes.
func (m *machine) survey(recording bool, work func()) *task {
	outer := m.run
	m.run = m.newRun()
	m.surveying, m.task.began = !recording, m.heap.Now()
	if !recording {
		m.limit = surveyBudget
	}
	work()
	done := m.task
	m.run = outer
	return done
}

// surveyFunc runs a function with nothing known of its arguments, and reports whether it ended.
func (m *machine) surveyFunc(symbol ir.Symbol) bool {
	fn := m.summaryOf(m.callee(symbol))
	if fn == nil {
		return false
	}
	m.path = path{}
	_, finished := m.enter(fn, m.entry(fn, nil), nil)
	return finished
}

// global is a package-level variable.
type global struct {
	object *value.Object
	// setup holds what its initialiser left to be run.
	setup *task
}

// maxWriters bounds the functions that are run to learn one variable or field.
const maxWriters = 6

// writersOf returns the functions in sight that assign to a variable or field declared in a package.
func (m *machine) writersOf(name, declaredIn string) []ir.Symbol {
	var writers []ir.Symbol
	for _, pkg := range slices.Compact([]*ir.Package{m.owner(declaredIn), m.Package}) {
		if pkg == nil {
			continue
		}
		for _, writer := range pkg.Writers[name] {
			if symbol := (ir.Symbol{Package: pkg.Path, Name: writer}); !slices.Contains(writers, symbol) {
				writers = append(writers, symbol)
			}
		}
	}
	return writers
}

// global returns a variable that holds all that its initialiser and writers may put there.
func (m *machine) global(symbol ir.Symbol, class ir.Class) *global {
	g, ok := m.globals[symbol]
	if ok {
		return g
	}
	g = &global{object: &value.Object{Name: symbol.String()}}
	m.globals[symbol] = g
	writers := m.writersOf(symbol.String(), symbol.Package)
	g.setup = m.survey(symbol.Package == m.Package.Path, func() {
		if !m.initialise(g.object, symbol, class) && (len(writers) == 0 || !m.isOwn(symbol) || token.IsExported(symbol.Name) && class.Scalar()) {
			m.heap.Store(g.object, value.Unknown(0))
		}
	})
	m.survey(false, func() {
		worthwhile := len(writers) <= maxWriters && (!class.Scalar() || class == ir.Duration || class == ir.Int)
		for _, writer := range writers {
			before := m.whole(g.object)
			m.limit = m.used() + surveyBudget
			if !worthwhile || !m.surveyWriter(writer) {
				m.forget(g.object, 0)
				m.expose(before, everything, 1)
				return
			}
			if !strings.HasPrefix(writer.Name, "init#") && writer.Name != "main" && class != ir.Struct {
				m.heap.Store(g.object, value.Join(before, m.whole(g.object)))
			}
		}
		m.limit = m.used() + surveyBudget
		if pkg := m.owner(symbol.Package); pkg != nil && class == ir.Struct {
			m.expose(value.Pointer(g.object), m.later(pkg), 2)
		} else if pkg != nil && class != ir.Map {
			m.expose(m.heap.Peek(g.object), m.later(pkg), 2)
		} else if pkg != nil && len(writers) > 0 {
			m.forget(g.object, 0)
		}
	})
	return g
}

func (m *machine) initialise(o *value.Object, symbol ir.Symbol, class ir.Class) bool {
	if model := m.Models.variable(symbol); model != nil {
		m.heap.Store(o, model(m.invocation(nil)))
		return true
	}
	if class == ir.Error && m.summaryOf(m.callee(symbol)) == nil && !m.isOwn(symbol) {
		m.heap.Store(o, m.Models.Sentinel(symbol))
		return true
	}
	if m.summaryOf(m.callee(symbol)) == nil {
		return false
	}
	if !m.surveyFunc(symbol) {
		m.heap.Store(o, value.Unknown(0))
	}
	return true
}

// surveyWriter runs a function and then those of its closures that it did not call,
// since the assignment may be in any of them.
func (m *machine) surveyWriter(symbol ir.Symbol) bool {
	if !m.surveyFunc(symbol) {
		return false
	}
	finished := true
	var closures func(*ir.Func)
	closures = func(parent *ir.Func) {
		for _, closure := range parent.Closures {
			if fn := m.function(closure); closure.Traits&ir.Stores != 0 && !m.task.ran[fn] {
				m.path = path{}
				_, ended := m.enter(fn, m.entry(fn, nil), nil)
				finished = finished && ended
			}
			closures(closure)
		}
	}
	closures(m.callee(symbol).summary.Func)
	return finished
}

// foreignField answers for a field of a struct whose construction is out of sight.
func (m *machine) foreignField(field string, class ir.Class) *value.Value {
	owner, name := ir.SplitField(field)
	switch {
	case class == ir.Other || class.Scalar() && class != ir.Duration || class == ir.Error || class == ir.Map || class == ir.Slice:
	case m.isOwn(owner) && (!token.IsExported(name) || class != ir.Duration && m.owner(owner.Package).Name == "main"):
		if stored := m.storedIn(field); !stored.Blank() {
			return stored
		}
	}
	unknown := value.Unknown(0)
	if class == ir.Duration {
		unknown.Text = owner.Name + "." + name
	}
	return unknown
}

// storedIn joins every value that the code in sight stores in a field, of any struct.
func (m *machine) storedIn(field string) *value.Value {
	if stored, ok := m.fields[field]; ok {
		return choose(stored.Blank(), value.Unknown(stored.Flags), stored)
	}
	m.fields[field] = value.Unknown(0)
	owner, _ := ir.SplitField(field)
	writers := m.writersOf(field, owner.Package)
	if carrying := m.Package.Carrying[field] || m.owner(owner.Package).Carrying[field]; !carrying || len(writers) > maxWriters || m.surveys >= maxSurveys {
		return value.Unknown(0)
	}
	var stored *value.Value
	m.surveys++
	for _, writer := range writers {
		m.survey(false, func() {
			var found *value.Value
			m.watch = func(name string, v *value.Value) {
				if name == field {
					found = value.Join(found, v)
				}
			}
			if !m.surveyWriter(writer) || found == nil {
				found = value.Unknown(0)
			}
			m.watch = nil
			m.limit = m.used() + surveyBudget
			m.expose(found, m.later(m.owner(owner.Package)), 1)
			stored = value.Join(stored, found)
		})
	}
	m.surveys--
	if stored == nil || stored.IsNil() || ir.ExportedField(field) && m.Package.Name != "main" {
		stored = value.Join(stored, value.Unknown(0))
	}
	m.fields[field] = stored
	return stored
}

// maxSurveys bounds how many surveys may wait on one another.
const maxSurveys = 6
