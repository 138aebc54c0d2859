package engine

import (
	"go/token"
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func (m *machine) operands(f *frame, refs []ir.Ref) []*value.Value {
	values := make([]*value.Value, len(refs))
	for i, ref := range refs {
		values[i] = m.operand(f, ref)
	}
	return values
}

func (m *machine) operand(f *frame, ref ir.Ref) *value.Value {
	if ref >= 0 {
		if f.regs[ref] == nil {
			f.regs[ref] = value.Unknown(0)
		}
		return f.regs[ref]
	}
	if f.consts == nil {
		f.consts = make([]*value.Value, len(f.Consts))
	}
	if v := f.consts[^ref]; v != nil {
		return v
	}
	v, reusable := m.constant(f, &f.Consts[^ref])
	if reusable {
		f.consts[^ref] = v
	}
	return v
}

func (m *machine) constant(f *frame, c *ir.Const) (v *value.Value, reusable bool) {
	switch c.Kind {
	case ir.ConstZero:
		return value.Zero, true
	case ir.ConstText:
		// Who names an unsafe method is part of a finding about it.
		if c.Text == "POST" || c.Text == "PATCH" {
			return &value.Value{Kind: value.KindText, Text: c.Text, At: f.at.Extend(f.constantSite(), nil)}, false
		}
		return value.Text(strings.ReplaceAll(c.Text, trace.Hole, "")).With(m.Models.TextFlags(c.Text)), true
	case ir.ConstNumber:
		v = value.Number(c.Number)
		if c.Class != ir.Duration {
			return v, true
		}
		v.At, v.Flags = f.at.Extend(f.constantSite(), nil), unitFlags(c)
		return v, false
	case ir.ConstFunc:
		return m.callee(c.Symbol).value(), true
	case ir.ConstGlobal:
		return value.Pointer(m.global(c.Symbol, c.Class).object), true
	case ir.ConstClosure:
		return m.closure(f, int32(c.Number), nil), false
	}
	return value.Unknown(0), false
}

// assigned returns an operand that a variable is given. No instruction stands for that, so a constant is placed where it is written.
func (m *machine) assigned(f *frame, ref ir.Ref) *value.Value {
	v := m.operand(f, ref)
	if ref < 0 && f.Consts[^ref].Line > 0 && v.At != nil {
		v.At = f.at.Extend(f.site(f.Consts[^ref].Line, f.Consts[^ref].Column), nil)
	}
	return v
}

// constantSite places a constant at the instruction or return that uses it.
func (f *frame) constantSite() ir.Site {
	block := &f.Blocks[f.block]
	if block.First == block.End || block.Exit == ir.Return && f.instr == &f.Instrs[block.End-1] && f.regs[f.Register(block.End-1)] != nil {
		return f.site(block.Line, block.Column)
	}
	if f.instr == nil {
		return f.site(f.Line, f.Column)
	}
	return f.site(f.instr.Line, f.instr.Column)
}

func unitFlags(c *ir.Const) value.Flags {
	switch {
	case c.Unit == ir.UnitTwice:
		return value.HasUnit | value.UnitTwice
	case c.Unit == ir.UnitAdded:
		return value.HasUnit | value.UnitAdded
	case c.Unit == ir.UnitFine || c.Number >= float64(time.Millisecond):
		return value.HasUnit
	}
	return 0
}

func (m *machine) execute(f *frame, in *ir.Instr) *value.Value {
	arg := func(i int) *value.Value { return m.operand(f, in.Args[i]) }
	switch in.Op {
	case ir.OpAlloc:
		return m.allocate(f, in)
	case ir.OpField:
		// Code that goes on to use the response of a failed request panics.
		m.path.dead = m.path.dead || m.trial.failing() && m.path.passed && arg(0).IsNil() && strings.HasPrefix(in.Name, "net/http.Response.")
		return fieldAddress(arg(0), in.Name)
	case ir.OpMember:
		return m.loaded(m.heap.Member(arg(0), in.Name, in.Class), in.Name, in.Class, false)
	case ir.OpLoad:
		return m.load(arg(0), in.Class)
	case ir.OpStore:
		m.assign(f, arg(0), arg(1), in.Class)
	case ir.OpBinary:
		return m.binary(f, in, arg(0), arg(1))
	case ir.OpNot:
		return value.Not(arg(0))
	case ir.OpConvert:
		return m.convert(arg(0), in.Class)
	case ir.OpBox:
		return m.box(arg(0), &f.Types[in.N], in)
	case ir.OpAssert:
		return m.assert(arg(0), &f.Types[in.N], in)
	case ir.OpExtract:
		return arg(0).Part(int(in.N))
	case ir.OpCall, ir.OpGo, ir.OpDefer:
		return m.callInstruction(f, in)
	case ir.OpClosure:
		return m.closure(f, in.N, m.operands(f, in.Args))
	case ir.OpBind:
		return m.bind(f, arg(0), in.Call)
	case ir.OpIndex:
		return m.index(arg(0), arg(1), in.Marks&ir.Assigned != 0)
	case ir.OpSlice:
		return m.slice(arg(0), arg(1), arg(2), in)
	case ir.OpMakeSlice:
		return m.makeSlice(arg(0))
	case ir.OpMakeMap:
		return value.Pointer(m.heap.New())
	case ir.OpLookup:
		return m.lookup(arg(0), arg(1), in)
	case ir.OpMapSet:
		m.path.reported = m.path.reported || m.path.failed && f.Blocks[f.block].OnError
		if guard := m.path.guard; guard != nil && guard.Lock && m.recording() && f.marksBusy(in) {
			m.path.guard = busyFlag(f.position())
		}
		m.mapSet(arg(0), arg(1), arg(2))
	case ir.OpRange:
		return m.iterate(arg(0))
	case ir.OpNext:
		return m.nextEntry(arg(0))
	case ir.OpMakeChan:
		return m.makeChannel(f.position(), arg(0))
	case ir.OpReceive:
		return m.receive(f, arg(0), in)
	case ir.OpSend:
		m.task.hand(arg(1))
		m.deliver(arg(0), arg(1))
		m.communicate(&selectCase{channel: arg(0), send: true, at: f.position()})
	case ir.OpSelect:
		return m.choice(f, in)
	default:
		// Among these is an element of an array, which a counter moves on to the next.
		flags := m.flagsOf(m.operands(f, in.Args)...)
		return value.Unknown(flags | choose(flags&value.Counted != 0 && !in.Class.Numeric(), value.Item, 0))
	}
	return value.Zero
}

func (m *machine) allocate(f *frame, in *ir.Instr) *value.Value {
	typ := &f.Types[in.N]
	named := in.Class == ir.Struct && typ.Package != ""
	var o *value.Object
	if named && m.trial == nil {
		o = m.heap.NewStruct()
	} else {
		o = m.heap.New()
	}
	if o.Type = typ; named {
		o.At = f.position()
		m.built(o)
	}
	return value.Pointer(o)
}

func fieldAddress(pointer *value.Value, name string) *value.Value {
	return pointer.Present().Map(func(p *value.Value) *value.Value {
		if p.Target() == nil {
			p = value.Unknown(p.Flags & value.Inherited)
		}
		return value.Pointer(p.Target().Kid(name)).With(p.Flags & value.Inherited)
	})
}

func (m *machine) load(pointer *value.Value, class ir.Class) *value.Value {
	return pointer.Present().Map(func(p *value.Value) *value.Value {
		o := p.Target()
		if o == nil {
			return value.Unknown(p.Flags & value.Inherited)
		}
		flags := p.Flags & value.Inherited
		if class == ir.Duration {
			flags &^= value.Item
		}
		if m.trial.ofFallback() && o.Born <= m.trial.outlives && (o.Parent != nil || o.Born == 0) && !p.Has(value.Input) {
			flags |= value.Kept
		}
		return m.loaded(m.heap.Load(o, class).With(flags), o.Name, class, o.Born > 0 && o.Born <= m.task.began)
	})
}

// loaded tells configuration from input: by the field's name, or by its being in a
// struct of the user's own that was filled when the program started, or out of sight.
func (m *machine) loaded(v *value.Value, field string, class ir.Class, longLived bool) *value.Value {
	longLived = longLived || v.Has(value.Presumed) && (class == ir.Slice || class == ir.Map)
	if v.Has(value.Input) && field != "" && v.Kind != value.KindPointer {
		if owner, name := ir.SplitField(field); longLived && m.isOwn(owner) || m.namesConfiguration(owner.Name) || m.namesConfiguration(name) || namesCluster(name) || m.namesConfiguration(owner.Package[strings.LastIndexByte(owner.Package, '/')+1:]) {
			v = v.Copy()
			v.Flags = v.Flags&^(value.Input|value.Presumed) | value.Configured
		}
	}
	return v
}

func (m *machine) namesConfiguration(name string) bool {
	return m.mentions(name, "config", "setting", "option")
}

// namesCluster reports whether a field lists the servers of one system, which are few.
func namesCluster(field string) bool {
	return slices.ContainsFunc([]string{"nodes", "peers", "replicas", "backends", "brokers"}, func(word string) bool { return strings.EqualFold(field, word) })
}

func (m *machine) assign(f *frame, pointer, v *value.Value, class ir.Class) {
	if class == ir.Duration && pointer.Object != nil && pointer.Object.Name != "" {
		v = v.Copy()
		v.Set = f.position()
		if owner, name := ir.SplitField(pointer.Object.Name); strings.HasSuffix(name, "Timeout") && m.Models.checksUnits(owner.Package) {
			m.checkUnit(v, v.Set, ir.Symbol{Package: owner.Package, Name: owner.Name + "." + name}.Short())
		}
	}
	// A request that is pointed at a host that was picked anew goes to another address.
	if m.trial != nil && pointer.Object != nil && pointer.Object.Name == "net/url.URL.Host" && v.Has(value.Random|value.Renewed|value.Counted) {
		v = v.With(value.Item)
	}
	// A flag that is set under a lock lets one goroutine start at a time.
	if guard := m.path.guard; guard != nil && guard.Lock && f.flipsFlag(f.instr) {
		m.admit(f.position())
	}
	if m.recording() && (class == ir.Bool || f.setsState(f.instr)) {
		m.noteBusy(f)
	}
	if pointer.Object != nil && pointer.Object.Parent != nil && f.Symbol.Package == m.Package.Path && len(m.settled) > 0 {
		m.changed[pointer.Object.Outermost()] = true
	}
	m.store(pointer, v)
}

func (m *machine) store(pointer, v *value.Value) {
	pointer = pointer.Present()
	if pointer.Kind != value.KindChoice {
		if o := pointer.Target(); o != nil {
			m.write(o, v, o.Name == value.Elsewhere)
		}
		return
	}
	for _, p := range pointer.Parts {
		if o := p.Target(); o != nil {
			m.write(o, v, true)
		}
	}
}

// write assigns v to o. A weak write may have gone elsewhere, so the old value stays possible.
func (m *machine) write(o *value.Object, v *value.Value, weak bool) {
	if m.watch != nil {
		m.watch(o.Name, v)
	}
	if o.Born <= m.task.began {
		m.task.keep(o, v)
	} else if leadsAnywhere(v) || v.Kind == value.KindUnknown || v.Has(value.HasUnit) {
		m.configured = min(m.configured, o.Born)
	}
	if t := m.trial; t != nil && o.Born <= t.began {
		// What an error branch stores may well tell others of the failure.
		m.path.reported = m.path.reported || t.ofFallback() && m.path.failed && o.Parent != nil && m.frame != nil && m.frame.Blocks[m.frame.block].OnError
		t.alters = t.alters || m.path.passed && o.Parent != nil && v.Kind != value.KindNumber && v.Kind != value.KindZero && !v.Has(value.Verdict|value.Counted)
		if t.keeps = t.keeps || m.path.passed; v.Has(value.Counted) {
			m.counts(o)
		}
	}
	if weak && (o.Written() || o.Name != value.Elsewhere) {
		v = value.Join(m.heap.Load(o, choose(v.Kind == value.KindStruct, ir.Struct, ir.Other)), v)
	}
	m.heap.Store(o, v)
}

func (m *machine) binary(f *frame, in *ir.Instr, x, y *value.Value) *value.Value {
	op := in.Operator()
	if cases, ok := x.Native.(*selection); ok && op == token.EQL {
		return cases.is(y)
	}
	if m.trial != nil && in.Class == ir.Bool {
		m.trial.compared(f, x, y)
		if !x.IsNil() && !y.IsNil() && (x.Has(value.Verdict|value.Status) || leadsAnywhere(x) || leadsAnywhere(y) || y.Has(value.Status)) {
			m.examine()
		}
	}
	result := value.Binary(op, x, y, in.Class)
	if in.Class == ir.Bool && result.Kind == value.KindUnknown && (x.Has(value.Length) || y.Has(value.Length)) {
		result.Flags |= value.Length
		if len(x.Parts) == 1 && !y.Has(value.Input) && !y.Is(0) && !y.Is(1) && (op == token.GTR || op == token.GEQ) {
			m.sized[x.Parts[0]] = true
		}
	}
	// A slip of the unit is made here, wherever its operands come from.
	if slips := value.UnitTwice | value.UnitAdded; result.Has(slips) && !x.Has(slips) && !y.Has(slips) {
		result.At = f.position()
	}
	if m.trial == nil || !in.Class.Numeric() {
		return result
	}
	if in.Class == ir.Int && (op == token.ADD || op == token.SUB) && y.Is(1) && f.variable(in.Args[0]) {
		result.Flags |= m.between(value.Counted)
	}
	if (op == token.MUL || op == token.SHL) && result.Kind == value.KindNumber {
		m.trial.largest = max(m.trial.largest, result.Hi)
	}
	if in.Class == ir.Duration && result.Has(value.Random) && m.trial.between() && f.Own {
		m.trial.jitter = f.position()
	}
	return result
}

// variable reports whether an operand can differ from one turn of a loop to the next.
func (f *frame) variable(ref ir.Ref) bool {
	if in := f.InstrOf(ref); in != nil {
		return in.Op == ir.OpPhi || in.Op == ir.OpLoad
	}
	return ref >= 0
}

func (m *machine) convert(x *value.Value, class ir.Class) *value.Value {
	if x.Kind == value.KindPointer {
		x.Object.Renamed = true
	}
	if x.Kind == value.KindSlice {
		return value.Unknown(m.flagsOf(x))
	}
	return value.Convert(x, class)
}

// freshKey reports whether a struct holds a random string, under a name like a key's, that is made anew for each attempt.
func (m *machine) freshKey(x *value.Value) bool {
	return m.hasField(x, func(v *value.Value) bool { return v.Has(value.Fresh) && v.Has(value.Random) }, "key", "token")
}

// hasField reports whether a struct, or the one that x points to, has a field
// whose value passes a test and whose name mentions one of the words.
func (m *machine) hasField(x *value.Value, passes func(*value.Value) bool, words ...string) bool {
	if x.Kind == value.KindPointer {
		x = m.heap.Contents(x.Object)
	}
	for name, member := range x.Members {
		if passes(member) && ir.Mentions(ir.LastName(name), words...) {
			return true
		}
	}
	return false
}

func (m *machine) box(x *value.Value, typ *ir.Symbol, in *ir.Instr) *value.Value {
	boxed := x.Boxed(typ)
	if in.Class == ir.Any {
		boxed.Flags |= value.Loose
	}
	if in.Marks&ir.HasKey != 0 {
		boxed.Flags |= value.Keyed
		if m.trial != nil && m.freshKey(x) {
			boxed.Flags |= value.FreshKey
		}
	}
	return boxed
}

func (m *machine) assert(x *value.Value, typ *ir.Symbol, in *ir.Instr) *value.Value {
	var held, matches *value.Value
	for _, part := range x.Choices() {
		v, match := m.narrow(part, *typ, in.Marks&ir.ToInterface != 0)
		if matches = value.Join(matches, match); !match.Is(0) {
			held = value.Join(held, v)
		}
	}
	if held == nil {
		held = choose(in.Marks&ir.CommaOK != 0, value.Zero, value.Unknown(0))
	}
	if in.Marks&ir.CommaOK != 0 {
		return value.Tuple(held, matches)
	}
	return held
}

// Asserter is a native that knows which types it has.
type Asserter interface {
	value.Native
	// As returns the value as a type, and whether it is one.
	As(c *Invocation, self *value.Value, typ ir.Symbol) (v, ok *value.Value)
}

// narrow returns x as a value of type typ, and whether it is one.
func (m *machine) narrow(x *value.Value, typ ir.Symbol, toInterface bool) (v, ok *value.Value) {
	m.examine()
	if asserter, known := value.As[Asserter](x); known && x.Type == nil {
		return asserter.As(m.invocation(nil), x, typ)
	}
	switch {
	case x.IsNil():
		return x, value.False
	case toInterface:
		return x, m.implements(x, typ)
	case x.Type == nil || x.Type.Name == "" || typ.Name == "":
		return x.Unboxed(), value.Unknown(x.Flags & value.Inherited)
	}
	return x.Unboxed(), value.Bool(*x.Type == typ)
}

// implements can tell only for an interface that is spelled out, or one that marks a network error.
func (m *machine) implements(x *value.Value, iface ir.Symbol) *value.Value {
	methods, spelled := strings.CutPrefix(strings.TrimSuffix(iface.Name, "}"), "interface{")
	if iface == (ir.Symbol{Package: "net", Name: "Error"}) {
		methods, spelled = "Timeout", true
	}
	if !spelled || x.Type == nil || m.Library.Type(*x.Type) == nil {
		return value.Unknown(x.Flags & value.Inherited)
	}
	for name := range strings.SplitSeq(methods, ";") {
		if name != "" && m.method(*x.Type, name) == nil {
			return value.False
		}
	}
	return value.True
}
