package engine

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// callee is what a symbol stands for: a model, a summary, or nothing.
type callee struct {
	value.IsNative
	symbol ir.Symbol
	model  Model
	// acts is set for a model that does more than compute a value.
	acts bool
	// admits is set for one of a library's Gates.
	admits   bool
	origin   origin
	summary  *function
	resolved bool
}

type origin uint8

const (
	// unread is the standard library, and dependencies that are modelled or of no interest.
	unread origin = iota
	dependency
	own
)

func (c *callee) value() *value.Value { return value.Of(c) }

func (m *machine) callee(symbol ir.Symbol) *callee {
	c, ok := m.callees[symbol]
	if ok {
		return c
	}
	c = &callee{symbol: symbol}
	m.callees[symbol] = c
	c.model, c.acts = m.Models.find(symbol)
	c.admits = c.model != nil && m.Models.admits(symbol)
	switch {
	case slices.Contains(m.Settings.RemoteCalls, symbol.String()):
		c.model, c.acts = m.Models.Declared, true
	case c.model != nil:
	case m.isOwn(symbol):
		c.origin = own
	case m.Models.Summarised(symbol.Package):
		c.origin = dependency
	}
	return c
}

func (m *machine) isOwn(symbol ir.Symbol) bool { return m.owner(symbol.Package) != nil }

// summaryOf reads the callee's summary, which for a dependency may mean building it.
func (m *machine) summaryOf(c *callee) *function {
	if !c.resolved && c.origin != unread {
		if fn := m.Library.Func(c.symbol); fn != nil && len(fn.Blocks) > 0 {
			c.summary = m.function(fn)
		}
	}
	c.resolved = true
	return c.summary
}

// ownTarget returns the function of the user's own that a call names directly, or nil.
func (m *machine) ownTarget(call *ir.Call) *function {
	if call.Mode != ir.Static || !m.isOwn(call.Func) {
		return nil
	}
	return m.summaryOf(m.callee(call.Func))
}

// function is a summary and what the machine has learnt of it.
type function struct {
	*ir.Func
	id      uint64
	consts  []*value.Value
	effects effects
	visited bool
	// entered is set once it has run as an entry point, and ran holds the blocks that have run at all.
	entered bool
	ran     []bool
	// costly is set once the function has gone past its budget.
	costly bool
	// remote is set once it has made a remote call, and builds once it has returned something of interest.
	remote, builds bool
	// denies is set once it has been seen to answer 401 or 403.
	denies bool
	// reviewed is set once its handling of failures has been put on trial.
	reviewed bool
}

// callsFunc reports whether a function's own body calls another.
func (fn *function) callsFunc(symbol ir.Symbol) bool {
	return slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool { return in.Call != nil && in.Call.Func == symbol })
}

// spells reports whether a function has some text among its constants.
func (fn *function) spells(text string) bool {
	return slices.ContainsFunc(fn.Consts, func(c ir.Const) bool { return c.Text == text })
}

func (m *machine) function(fn *ir.Func) *function {
	f, ok := m.functions[fn]
	if !ok {
		f = &function{Func: fn, id: trace.Declaration(fn).Place()}
		m.functions[fn] = f
	}
	return f
}

func (m *machine) method(typ ir.Symbol, name string) *ir.Method {
	if summary := m.Library.Type(typ); summary != nil {
		for i := range summary.Methods {
			if summary.Methods[i].Name == name {
				return &summary.Methods[i]
			}
		}
	}
	return nil
}

// effects say what a function may do, through all that it calls.
type effects uint16

const (
	// acts: it may reach a remote call, a wait or a deadline.
	acts effects = 1 << iota
	waits
	// touches: it uses files, locks, processes or other things at hand.
	touches
	// shapes: it may store a client, a duration or a func.
	shapes
	spawns
	// reaches: it acts for certain, and not only through a func value or an interface.
	reaches
	// injects: it calls an interface of the user's own, or a func in a field. builds: it makes a struct that can hold a client.
	injects
	builds
	// limits: it sets a deadline on a connection.
	limits
	// admits: it may take a place in a semaphore, or set a flag that lets one goroutine start at a time.
	admits
	weighing
	weighed
)

func (m *machine) effectsOf(fn *function) effects {
	if fn.effects&weighed != 0 {
		return fn.effects
	}
	if fn.effects&weighing != 0 {
		return acts
	}
	if path := fn.Symbol.Package; !slices.Contains(m.weighing, path) {
		// No call is followed this deep, and each package of a long chain would weigh all those below it.
		if len(m.weighing) > maxDepth {
			return acts | touches | reaches
		}
		m.weighing = append(m.weighing, path)
		defer func() { m.weighing = m.weighing[:len(m.weighing)-1] }()
	}
	fn.effects = weighing
	found := m.effectsIn(fn, fn.Instrs)
	for _, c := range fn.Consts {
		if c.Kind == ir.ConstFunc {
			found |= m.effectsOfCall(&ir.Call{Func: c.Symbol}, fn.Own)
		}
	}
	for _, closure := range fn.Closures {
		found |= m.effectsOf(m.function(closure))
	}
	if fn.Traits&ir.Shapes != 0 && fn.Traits&ir.Stores != 0 {
		found |= shapes
	}
	if fn.Traits&ir.Shapes != 0 && slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool { return in.Op == ir.OpAlloc && in.Class == ir.Struct }) {
		found |= builds
	}
	fn.effects = found | weighed
	return fn.effects
}

func (m *machine) effectsIn(fn *function, instrs []ir.Instr) effects {
	var found effects
	for i := range instrs {
		switch in := &instrs[i]; {
		case in.Call != nil:
			found |= m.effectsOfCall(in.Call, fn.Own) | choose(in.Op == ir.OpGo || in.Call.Method == "Go", spawns, 0) | choose(acknowledges(in.Call), admits, 0)
		case in.Op == ir.OpSelect || in.Op == ir.OpReceive:
			found |= acts | waits | touches
		case in.Op == ir.OpSend || fn.flipsFlag(in):
			found |= touches | admits
		case len(fn.Results) == 0 && fn.setsState(in):
			found |= admits
		case in.Op == ir.OpMapSet || in.Op == ir.OpLookup:
			found |= touches
		case in.Op == ir.OpStore && in.Class == ir.Duration:
			found |= acts | reaches
		}
	}
	return found &^ (weighing | weighed)
}

func (m *machine) effectsOfCall(call *ir.Call, fromOwn bool) effects {
	switch {
	case call.Mode == ir.Builtin:
		return 0
	case m.callee(call.Func).admits:
		return touches | admits
	case call.RPC != ir.NoRPC || slices.Contains(call.Results, ir.Response):
		return acts | reaches
	case call.Mode == ir.Dynamic:
		return acts | choose(takesAny(call, ir.Duration), reaches, 0) | choose(slices.Contains(call.Results, ir.Error), injects, 0)
	}
	c := m.callee(call.Func)
	switch {
	case c.acts:
		return acts | choose(namesWait(call.Method), waits, 0) | choose(call.Func.Package == "sync", 0, reaches) |
			choose(strings.HasSuffix(call.Method, "Deadline") && strings.HasPrefix(call.Method, "Set"), limits, 0)
	case c.model != nil && !ir.Standard(call.Func.Package) && takesAny(call, ir.Duration, ir.Struct):
		return acts | reaches
	case call.Mode == ir.Invoke && c.origin != unread:
		return choose(m.reports(call), 0, acts) | choose(c.origin == dependency || takesAny(call, ir.Duration), reaches, 0) |
			choose(slices.Contains(call.Results, ir.Error) || takesAny(call, ir.Context), injects, 0)
	case c.origin == own:
		if summary := m.summaryOf(c); summary != nil {
			return m.effectsOf(summary)
		}
	case c.origin == dependency && (!fromOwn || slices.Contains(call.Results, ir.Error) || takesAny(call, ir.Function, ir.Context, ir.Duration)):
		return acts | touches | reaches
	case call.Mode == ir.Invoke && takesAny(call, ir.Request, ir.Context):
		return acts
	}
	return choose(incidental(call.Func.Package), 0, touches)
}

func takesAny(call *ir.Call, classes ...ir.Class) bool {
	return slices.ContainsFunc(call.Params, func(class ir.Class) bool { return slices.Contains(classes, class) })
}

// incidental reports whether a package is one that even a stub may use.
func incidental(path string) bool {
	switch path {
	case "", "errors", "fmt", "log", "log/slog", "time", "context", "math/rand", "math/rand/v2":
		return true
	}
	return false
}

// reports guesses from its name that a call writes a log line or a metric.
func (m *machine) reports(call *ir.Call) bool {
	is, known := m.reporting[call]
	if !known {
		is = namesReport(call)
		m.reporting[call] = is
	}
	return is
}

func namesReport(call *ir.Call) bool {
	if slices.Contains(call.Results, ir.Error) && call.Func.Package != "fmt" || call.Mode == ir.Dynamic {
		return false
	}
	switch call.Func.Package {
	case "log", "log/slog", "expvar":
		return true
	case "fmt":
		return strings.HasPrefix(call.Method, "Print") || strings.HasPrefix(call.Method, "Fprint")
	case "":
		return false
	}
	name := ir.Fold(call.Method)
	for _, prefix := range [...]string{"debug", "info", "warn", "error", "log", "print", "trace", "notice", "inc", "observe", "record", "count", "capture", "report", "emit", "msg"} {
		if strings.HasPrefix(name, prefix) && !strings.HasPrefix(name, "login") && !strings.HasPrefix(name, "logout") {
			return len(call.Results) == 0 || len(call.Params) > 0 && call.Results[0] == ir.Pointer
		}
	}
	return ir.Mentions(call.Func.Package, "metric", "prometheus", "statsd", "logger", "logging", "logrus", "zerolog")
}

func namesWait(name string) bool {
	return ir.Mentions(name, "sleep", "wait", "backoff", "delay", "pause", "after", "tick", "throttle")
}
