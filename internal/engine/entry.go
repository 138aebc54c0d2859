package engine

import (
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// runPackage runs every function of the package at least once: from its callers
// where they are in sight, and else with nothing known of its arguments.
func (m *machine) runPackage() {
	functions := m.callersFirst()
	m.allowance = leastPackageBudget
	for _, fn := range functions {
		m.allowance += instructionBudget * len(fn.Instrs)
	}
	m.out.Reaches = m.Reaches || slices.ContainsFunc(functions, func(fn *function) bool { return m.effectsOf(fn)&reaches != 0 || m.buildsWatched(fn) })
	if !m.out.Reaches {
		return
	}
	for _, fn := range functions {
		if fn.Traits&ir.IsInitialiser != 0 {
			m.runInitialiser(fn)
		}
	}
	for _, fn := range functions {
		if fn.Traits&ir.IsInitialiser == 0 && m.needsEntry(fn) {
			m.runFunction(fn)
		}
	}
	for _, fn := range functions {
		if fn.Traits&ir.IsInitialiser == 0 && !fn.entered && m.leftOut(fn) {
			m.runFunction(fn)
		}
	}
	for _, work := range m.postponed {
		work()
	}
	var roots []ir.Symbol
	for _, slot := range m.Slots {
		bound := slices.ContainsFunc(m.Package.Bindings, func(b ir.Binding) bool { return b.Interface == slot.Interface })
		if bound && !slices.Contains(roots, slot.Root) {
			roots = append(roots, slot.Root)
		}
	}
	for _, root := range roots {
		if fn := m.summaryOf(m.callee(root)); fn != nil {
			m.runFunction(fn)
		}
	}
}

func (m *machine) unchecked(fn *function) bool {
	return fn.Own && !m.owner(fn.Symbol.Package).Checks(fn.File, m.Settings.Generated)
}

func (m *machine) isPublic(fn *function) bool {
	return fn.Traits&ir.IsExported != 0 && m.Package.Name != "main"
}

func (m *machine) needsEntry(fn *function) bool {
	// A function that acts only through what it is given shows nothing when given nothing.
	if effects := m.effectsOf(fn); effects&reaches == 0 && !m.buildsWatched(fn) && !m.mayWire(fn, effects) {
		return false
	}
	if ir.SetsUpTests(fn.Symbol.Name) {
		return false
	}
	if !fn.visited {
		return true
	}
	// Other packages may give it what its callers here do not.
	return m.isPublic(fn) && fn.Traits&ir.IsMethod == 0 &&
		(fn.Traits&ir.Shapes != 0 || slices.ContainsFunc(fn.Params, func(class ir.Class) bool {
			return class == ir.Context || class == ir.Function || class == ir.Request
		}))
}

// mayWire reports whether a function can bring together parts that act: by
// building them, or by calling an interface that the code in sight implements.
func (m *machine) mayWire(fn *function, effects effects) bool {
	if effects&injects != 0 && (effects&(spawns|waits) != 0 || len(fn.Loops) > 0 || fn.handles() || slices.Contains(fn.Results, ir.Error)) {
		return true
	}
	return fn.Traits&ir.Shapes != 0 && (effects&builds != 0 || slices.Contains(fn.Results, ir.Function))
}

func (m *machine) buildsWatched(fn *function) bool {
	return slices.ContainsFunc(fn.Types, func(typ ir.Symbol) bool { return m.Models.Watch[typ] != nil }) ||
		slices.ContainsFunc(fn.Closures, func(closure *ir.Func) bool { return m.buildsWatched(m.function(closure)) })
}

func (m *machine) runInitialiser(fn *function) {
	if m.effectsOf(fn)&(acts|shapes) == 0 && !m.buildsWatched(fn) {
		return
	}
	i := slices.IndexFunc(fn.Consts, func(c ir.Const) bool { return c.Kind == ir.ConstGlobal && c.Symbol == fn.Symbol })
	if i < 0 {
		return
	}
	g := m.global(fn.Symbol, fn.Consts[i].Class)
	m.postponed = append(m.postponed, func() {
		m.subtask(func() *value.Value {
			g.setup.depth, g.setup.public, g.setup.handed, g.setup.kept = m.task.depth, m.isPublic(fn), nil, nil
			m.task = g.setup
			return m.whole(g.object)
		})
	})
}

// leftOut reports whether the callers in sight keep a function from a server, a
// dial or a request that it makes itself. Settings out of sight may lead there.
func (m *machine) leftOut(fn *function) bool {
	for i, ran := range fn.ran {
		block := &fn.Blocks[i]
		if !ran && slices.ContainsFunc(fn.Instrs[block.First:block.End], func(in ir.Instr) bool {
			if in.Op == ir.OpClosure {
				return m.effectsOf(m.function(fn.Closures[in.N]))&reaches != 0
			}
			return in.Call != nil && in.Call.Mode == ir.Static && strings.HasPrefix(in.Call.Func.Package, "net") && m.callee(in.Call.Func).acts
		}) {
			return true
		}
	}
	return false
}

func (m *machine) runFunction(fn *function) {
	fn.entered = true
	public := m.isPublic(fn)
	if receiver, _, isMethod := strings.Cut(fn.Symbol.Name, "."); isMethod {
		public = public && (token.IsExported(receiver) || !fn.visited)
	}
	m.runEntry(fn, public, func(c *Invocation) *value.Value {
		result, finished := m.enter(fn, c, nil)
		if !finished {
			m.abandon(fn)
		}
		return result
	})
}

// entry returns a call of fn from out of sight.
func (m *machine) entry(fn *function, at *trace.Path) *Invocation {
	c := m.invocation(at)
	c.Call = &ir.Call{Func: fn.Symbol, Method: ir.LastName(fn.Symbol.Name), Params: fn.Params, Results: fn.Results}
	// All who can call an internal package's function are analysed in their turn, and know what is in the list that they give it.
	internal := fn.isInternal() && fn.Traits&ir.IsExported != 0
	for i, class := range fn.Params {
		flags := value.Input | choose(class == ir.Pointer || class == ir.Struct || class == ir.Slice && fn.visited, value.Presumed, 0)
		c.Args = append(c.Args, value.Unknown(choose(i == 0 && fn.Traits&ir.IsMethod != 0 || class == ir.Context || internal && class == ir.Slice, 0, flags)))
	}
	return c
}

// runEntry runs fn as an entry point. A public one that retries whatever request
// it is given is run again with made-up requests, to see which it holds back.
func (m *machine) runEntry(fn *function, public bool, call func(*Invocation) *value.Value) {
	first := len(m.out.Retries)
	m.subtask(func() *value.Value {
		m.task.public = public
		c := m.entry(fn, nil)
		if !fn.handles() && !m.framed(fn) {
			return call(c)
		}
		m.Models.Receive(m.invocation(trace.Declaration(fn.Func)), func(request *value.Value) {
			if i := slices.Index(fn.Params, ir.Request); i >= 0 {
				c.Args[i] = request
			}
			call(c)
		})
		return nil
	})
	request := slices.Index(fn.Params, ir.Request)
	if !public || fn.isInternal() || request < 0 || fn.handles() || fn.Symbol.Package != m.Package.Path || !slices.ContainsFunc(m.out.Retries[first:], func(r *trace.Retry) bool {
		return r.Call != nil && r.Call.Protocol == trace.HTTP && r.Call.Method == ""
	}) {
		return
	}
	declared := trace.Declaration(fn.Func)
	for _, method := range [...]string{"POST", "PUT"} {
		m.subtask(func() *value.Value {
			c := m.entry(fn, nil)
			c.Args[request] = m.Models.Probe(m.invocation(declared), method)
			m.scope.probe = declared
			call(c)
			m.scope.probe = nil
			return nil
		})
	}
}

func (fn *function) isInternal() bool { return strings.Contains(fn.Symbol.Package+"/", "/internal/") }

// handles reports whether fn has the signature of an HTTP handler.
func (fn *function) handles() bool {
	return slices.Contains(fn.Params, ir.Writer) && slices.Contains(fn.Params, ir.Request)
}

// callersFirst returns the package's functions with each before those that it
// names, as far as cycles allow, and constructors before methods.
func (m *machine) callersFirst() []*function {
	names := slices.SortedFunc(maps.Keys(m.Package.Funcs), func(a, b string) int {
		if aMethod, bMethod := strings.Contains(a, "."), strings.Contains(b, "."); aMethod != bMethod {
			return choose(aMethod, -1, 1)
		}
		return strings.Compare(b, a)
	})
	seen := map[*ir.Func]bool{}
	var order []*function
	var visit, scan func(*ir.Func)
	named := func(symbol ir.Symbol) {
		if fn := m.Package.Funcs[symbol.Name]; fn != nil && symbol.Package == m.Package.Path {
			visit(fn)
		}
	}
	scan = func(fn *ir.Func) {
		for i := range fn.Instrs {
			if call := fn.Instrs[i].Call; call != nil {
				named(call.Func)
			}
		}
		for _, c := range fn.Consts {
			if c.Kind == ir.ConstFunc {
				named(c.Symbol)
			}
		}
		for _, closure := range fn.Closures {
			scan(closure)
		}
	}
	visit = func(fn *ir.Func) {
		if !seen[fn] {
			seen[fn] = true
			scan(fn)
			if f := m.function(fn); len(fn.Blocks) == 0 {
				m.abandon(f) // it was too large to summarise
			} else if !m.unchecked(f) {
				order = append(order, f)
			}
		}
	}
	for _, name := range names {
		visit(m.Package.Funcs[name])
	}
	slices.Reverse(order)
	return order
}
