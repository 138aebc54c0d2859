package engine

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// task is the run of one entry point, with what it leaves for others to call.
type task struct {
	// began is the age of the objects that existed before it.
	began int32
	depth int
	// public is set when code out of sight gets its result.
	public bool
	// discard is set in a trial, whose leavings are of no interest.
	discard bool

	watched []*value.Object
	// handed went to code out of sight, and kept into memory that outlives the task.
	handed, kept []*value.Value
	pending      []func()
	ran          map[*function]bool
}

func (t *task) scratch() *task { return &task{began: t.began, depth: t.depth, discard: true} }

func leadsAnywhere(v *value.Value) bool {
	return v.Kind >= value.KindPointer
}

func (t *task) hand(v *value.Value) {
	if !t.discard && leadsAnywhere(v) {
		t.handed = append(t.handed, v)
	}
}

func (t *task) keep(o *value.Object, v *value.Value) {
	switch {
	case t.discard || !leadsAnywhere(v):
	case o.Parent == nil && ir.ExportedField(o.Name):
		t.handed = append(t.handed, v)
	default:
		t.kept = append(t.kept, v)
	}
}

// built notes a new struct that a model wants to see when the task ends.
func (m *machine) built(o *value.Object) {
	if m.recording() && !m.scope.settled && o.At.Site.Func.Own && m.Models.Watch[*o.Type] != nil {
		m.task.watched = append(m.task.watched, o)
	}
}

// Later runs work when the current task ends. What was left last runs first, so
// a wrapper runs before what it wraps.
func (c *Invocation) Later(work func()) {
	if c.m.recording() && !c.m.scope.settled {
		c.m.task.pending = append(c.m.task.pending, work)
	}
}

// callLater calls a func with unknown arguments if nothing in sight has called it by the end of the task.
func (m *machine) callLater(fn *value.Value, at *trace.Path, called *bool) {
	if m.scope.settled || at.In(m.Package.Path) == nil || at.Site.Func.Symbol.Package != m.Package.Path && at.Parent.In(m.Package.Path) != at.Parent {
		return
	}
	public := m.task.public && m.frame != nil && m.frame.caller == nil
	m.task.pending = append(m.task.pending, func() {
		if *called {
			return
		}
		var target *function
		var skipped int
		switch native := fn.Native.(type) {
		case *closure:
			target, public = native.fn, public || native.public
		case *boundMethod:
			target, skipped = m.summaryOf(m.callee(native.call.Func)), 1
		}
		if target == nil {
			return
		}
		m.runEntry(target, public, func(c *Invocation) *value.Value {
			return m.invocation(at).CallFunc(fn, c.Args[skipped:]...)
		})
	})
}

// maxTaskDepth bounds how far the things that a task leaves, and those that they leave, are followed.
const maxTaskDepth = 8

// subtask runs work and then what it leaves, and undoes all their writes.
func (m *machine) subtask(work func() *value.Value) {
	if m.task.depth >= maxTaskDepth {
		return
	}
	outer, start, attempts, spawns, trialSteps := m.task, m.fork(), m.attempts, m.spawns, m.trialSteps
	m.task = &task{began: m.heap.Now(), depth: outer.depth + 1}
	m.path, m.attempts, m.spawns, m.trialSteps = path{guard: start.guard}, nil, nil, 0
	m.aside(entryBudget, func() {
		result := work()
		m.path.dead = false
		m.aside(entryBudget, func() { m.finishTask(result) })
	})
	m.task, m.attempts, m.spawns, m.trialSteps = outer, attempts, spawns, trialSteps
	m.resume(start)
}

func (m *machine) finishTask(result *value.Value) {
	t := m.task
	outerScope, outerFrame := m.scope, m.frame
	m.scope, m.frame = scope{since: m.next()}, nil
	defer func() { m.scope, m.frame = outerScope, outerFrame }()

	e := &escapes{m: m, seen: map[*value.Object]bool{}}
	if result != nil {
		e.visit(result, t.public, true)
	}
	for _, v := range t.handed {
		e.visit(v, true, false)
	}
	for _, v := range t.kept {
		e.visit(v, false, false)
	}
	for _, o := range t.watched {
		m.Models.Watch[*o.Type](m.invocation(o.At), value.Pointer(o), e.seen[o])
	}
	for _, each := range e.found {
		m.exercise(each)
	}
	for _, work := range slices.Backward(t.pending) {
		work()
	}
}

// escapes walks what a task has let go of.
type escapes struct {
	m *machine
	// seen says, for each object reached, whether code out of sight can get at it.
	seen  map[*value.Object]bool
	found []escaped
	// lost is set when the walk has met an object whose contents are no longer known.
	lost bool
}

// escaped is a value of the user's own type whose methods others may call.
type escaped struct {
	value  *value.Value
	typ    ir.Symbol
	at     *trace.Path
	public bool
}

func (e *escapes) visit(v *value.Value, public, returned bool) {
	m := e.m
	if m.steps++; m.spent() {
		return
	}
	contents, at := v, v.At
	switch v.Kind {
	case value.KindTuple, value.KindChoice:
		for _, part := range v.Parts {
			e.visit(part, public, returned)
		}
		return
	case value.KindNative:
		switch native := v.Native.(type) {
		case *closure:
			native.public = native.public || public && returned
			for _, captured := range native.captures {
				e.visit(captured, false, false)
			}
		case *boundMethod:
			e.visit(native.receiver, false, false)
		}
		return
	case value.KindPointer, value.KindSlice:
		wasPublic, seen := e.seen[v.Object]
		e.lost = e.lost || v.Object.Undone()
		if v.Object.Born <= m.task.began || v.Object.Undone() || seen && (wasPublic || !public) {
			return
		}
		e.seen[v.Object] = public
		contents, at = m.whole(v.Object), v.Object.At
	case value.KindStruct:
	default:
		return
	}
	if typ := choose(v.Kind == value.KindStruct && v.Type == nil, structType(v), TypeOf(v)); typ != nil && at != nil &&
		(v.Type != nil || public || returned) && m.isOwn(*typ) {
		e.found = append(e.found, escaped{v, *typ, at, public})
	}
	if contents.Kind != value.KindStruct {
		e.visit(contents, public, false)
	}
	for name, member := range contents.Members {
		owner, _ := ir.SplitField(name)
		e.visit(member, public && (owner.Name == "" || ir.ExportedField(name)), false)
	}
}

// structType reads the type of a struct value from the name of a field.
func structType(v *value.Value) *ir.Symbol {
	for name := range v.Members {
		owner, _ := ir.SplitField(name)
		return &owner
	}
	return nil
}

// exercise is a method that has run on the objects built along one path.
type exercise struct {
	built  uint64
	method *function
}

// exercise calls the exported methods of an object, as those who get it will.
func (m *machine) exercise(e escaped) {
	here := e.at.In(m.Package.Path)
	if here == nil || m.isSettled(e.value) || here != e.at && here != e.at.Parent && here != e.at.Parent.Parent {
		return
	}
	if e.at.Root().Site.Func.Traits&ir.IsMethod != 0 && strings.HasPrefix(e.at.Root().Site.Func.Symbol.Name, e.typ.Name+".") && m.task.depth > 1 {
		return // a copy of an object that is being exercised
	}
	summary := m.Library.Type(e.typ)
	if summary == nil {
		return
	}
	start, exposed := m.fork(), false
	for i := range summary.Methods {
		method := &summary.Methods[i]
		target := m.callee(method.Func)
		if target.origin != own || m.summaryOf(target) == nil {
			continue
		}
		fn := target.summary
		if fn.Traits&ir.IsExported == 0 || m.effectsOf(fn)&acts == 0 || m.exercised[exercise{m.where(e.at), fn}] || m.unchecked(fn) {
			continue
		}
		if !exposed {
			m.expose(e.value, m.later(m.owner(e.typ.Package)), 3)
			exposed = true
		}
		m.exercised[exercise{m.where(e.at), fn}] = true
		m.runEntry(fn, e.public, func(c *Invocation) *value.Value {
			c.At, c.Args[0] = choose(fn.Symbol.Package == m.Package.Path, nil, here), e.value.Unboxed()
			return m.callMethod(method, c)
		})
	}
	m.resume(start)
}

// noteReceiver spares a method that has run on an object from being exercised on it too.
func (m *machine) noteReceiver(f *frame) {
	if f.Traits&ir.IsMethod == 0 || !f.Own {
		return
	}
	at := f.regs[0].At
	if o := f.regs[0].Object; o != nil {
		at = o.At
	}
	if at != nil {
		m.exercised[exercise{m.where(at), f.function}] = true
	}
}
