package engine

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Receiver is a native with methods. Invoke returns nil for one that it does not know.
type Receiver interface {
	value.Native
	Invoke(c *Invocation) *value.Value
}

// invoke calls a method through an interface.
func (m *machine) invoke(c *Invocation) *value.Value {
	choices := c.Args[0].Present().Choices()
	if len(choices) > 1 && m.frame != nil && !m.frame.Own {
		// A dependency wraps its transport in whatever is configured; the fullest stack stands for all.
		choices = []*value.Value{slices.MaxFunc(choices, func(a, b *value.Value) int { return cmp.Compare(age(a), age(b)) })}
	}
	if len(choices) > 1 && c.Call.Method == "RoundTrip" {
		choices = slices.CompactFunc(slices.Clone(choices), func(a, b *value.Value) bool {
			return a.Object != nil && b.Object != nil && a.Object.At != nil && a.Object.At.Place() == b.Object.At.Place()
		})
	}
	return m.branch(len(choices), func(i int) *value.Value { return m.invokeOn(choices[i], c) })
}

// age puts a library's own default, which is built nowhere, before all else.
func age(v *value.Value) int32 {
	if v.Object == nil || v.Object.At == nil {
		return 0
	}
	return v.Object.Born
}

// TypeOf returns the dynamic type of v, or the type of what it points to; nil if unknown.
func TypeOf(v *value.Value) *ir.Symbol {
	if v.Type == nil && v.Kind == value.KindPointer {
		return v.Object.Type
	}
	return v.Type
}

func (m *machine) invokeOn(receiver *value.Value, c *Invocation) *value.Value {
	c = c.on(receiver.Unboxed())
	c.indirect = true
	typ := TypeOf(receiver)
	if typ != nil && typ.Package != "" {
		if method := m.method(*typ, c.Call.Method); method != nil {
			return m.callMethod(method, c)
		}
	}
	if native, ok := value.As[Receiver](receiver); ok {
		if result := native.Invoke(c); result != nil {
			return result
		}
	}
	if typ != nil && typ.Package != "" {
		if target := m.callee(ir.Symbol{Package: typ.Package, Name: typ.Name + "." + c.Call.Method}); target.model != nil {
			return m.apply(target.model, c)
		}
	}
	if target := m.callee(c.Call.Func); target.model != nil {
		return m.apply(target.model, c)
	}
	if typ == nil && receiver.Kind != value.KindNative {
		return m.inject(c)
	}
	if typ != nil && !incidental(typ.Package) {
		m.tally.local++
	}
	if result := m.Models.Unresolved(c); result != nil {
		return result
	}
	return m.opaque(c)
}

// callMethod walks through embedded fields to the method's own receiver.
func (m *machine) callMethod(method *ir.Method, c *Invocation) *value.Value {
	receiver := c.Args[0]
	if len(method.Path) > 0 && (receiver.Kind == value.KindStruct || receiver.Kind == value.KindZero) {
		stand := m.heap.New()
		m.heap.Store(stand, receiver)
		receiver = value.Pointer(stand)
	}
	for _, embedded := range method.Path {
		if receiver = fieldAddress(receiver, embedded.Field); embedded.Indirect {
			receiver = m.load(receiver, ir.Pointer)
		}
	}
	if method.Func.Name == "" {
		if m.steps += 8; m.spent() {
			return m.unseen(c)
		}
		return m.call(c.on(receiver))
	}
	if method.ByValue && receiver.Kind == value.KindPointer && (len(method.Path) > 0 || receiver.Object.Type != nil) {
		if summary := m.summaryOf(m.callee(method.Func)); summary != nil {
			receiver = m.load(receiver, summary.Params[0])
		}
	}
	return m.callStatic(m.callee(method.Func), c.on(receiver).named(method.Func))
}

// binding is a type that the code in sight converts to some interface.
type binding struct {
	typ *ir.Symbol
	// site is the conversion, if it is in the analysed package.
	site ir.Site
}

// maxBindings bounds the implementations that one call is tried with.
const maxBindings = 24

func (m *machine) bindingsOf(iface ir.Symbol) []binding {
	if m.bindings == nil {
		m.bindings = map[ir.Symbol][]binding{}
		for i, all := range [][]ir.Binding{m.Package.Bindings, m.Bindings} {
			for j := range all {
				b := &all[j]
				if slices.ContainsFunc(m.bindings[b.Interface], func(known binding) bool { return *known.typ == b.Type }) {
					continue
				}
				bound := binding{typ: &b.Type}
				if i == 0 {
					bound.site = ir.Site{Func: m.Package.Funcs[b.Func], Line: b.Line, Column: b.Column}
				}
				m.bindings[b.Interface] = append(m.bindings[b.Interface], bound)
			}
		}
	}
	return m.bindings[iface]
}

// inject calls a method on a value that is out of sight. Where a retry, a
// deadline or a goroutine makes it matter, every implementation in sight is tried.
func (m *machine) inject(c *Invocation) *value.Value {
	iface := c.Call.Interface
	matters := m.scope.loop.mayRepeat() || m.trial != nil || m.holding() ||
		m.scope.piling() != nil ||
		slices.ContainsFunc(c.Args[1:], func(arg *value.Value) bool { _, ok := value.As[*Context](arg); return ok && m.informative(arg) })
	if !matters || m.surveying || m.reports(c.Call) || !m.isOwn(iface) || m.passesRequestOn(c.Call) {
		return m.unresolved(c)
	}
	m.noteSlot(iface, c)
	bindings := m.bindingsOf(iface)
	if len(bindings) > maxBindings {
		bindings = nil
	}
	// A sleeper may add jitter to what it is asked for.
	sleeps := namesWait(c.Call.Method) && takesAny(c.Call, ir.Duration)
	return m.branch(len(bindings)+1, func(i int) *value.Value {
		if i == len(bindings) {
			return m.unresolved(c)
		}
		method := m.method(*bindings[i].typ, c.Call.Method)
		if method == nil || method.Func.Name == "" || m.running(method.Func) || m.trial != nil && !sleeps && !m.trial.leadsThrough(method.Func) {
			m.path.dead = true
			return nil
		}
		bound := c.on(value.Unknown(0))
		if site := bindings[i].site; site.Func != nil && c.At.In(m.Package.Path) == nil {
			bound.At = c.At.Extend(site, nil)
		}
		return m.callMethod(method, bound)
	})
}

// passesRequestOn reports whether a call is made by a wrapper of the same method. Which wrapper stands within which is not known.
func (m *machine) passesRequestOn(call *ir.Call) bool {
	if !takesAny(call, ir.Request) {
		return false
	}
	for f := m.frame; f != nil; f = f.caller {
		if f.Own && slices.Contains(f.Params, ir.Request) && ir.LastName(f.Symbol.Name) == call.Method {
			return true
		}
	}
	return false
}

func (m *machine) running(symbol ir.Symbol) bool {
	for f := m.frame; f != nil; f = f.caller {
		if f.Symbol == symbol {
			return true
		}
	}
	return false
}

// noteSlot tells importers where to start if they bind something to iface.
func (m *machine) noteSlot(iface ir.Symbol, c *Invocation) {
	if !m.recording() || !slices.Contains(c.Call.Results, ir.Error) {
		return
	}
	var start *trace.Path
	if loop := m.scope.loop; loop.mayRepeat() && loop.waits {
		start = loop.at
	}
	for _, arg := range c.Args {
		if ctx, ok := value.As[*Context](arg); ok && ctx.Deadline != nil {
			start = ctx.Deadline.At
		}
	}
	if start = start.In(m.Package.Path); start == nil {
		return
	}
	if slot := (trace.Slot{Interface: iface, Root: start.Site.Func.Symbol}); !m.slots[slot] {
		m.slots[slot] = true
		m.out.Slots = append(m.out.Slots, slot)
	}
}
