package engine

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

// unresolved stands in for a func value or a method that is out of sight.
func (m *machine) unresolved(c *Invocation) *value.Value {
	if result := m.Models.Unresolved(c); result != nil {
		return result
	}
	if m.yields(c) {
		return value.Zero
	}
	// This is how an option that is out of sight gets at what it configures.
	if params := c.params(); len(params) == 1 && params[0].Kind == value.KindPointer && len(c.Call.Results) <= 1 && !m.reports(c.Call) {
		m.exposeToOptions(params[0])
	}
	if target := c.soleTarget(); target != nil {
		m.expose(target, everything, 0)
	}
	if (c.Call.Mode == ir.Dynamic || takesAny(c.Call, ir.String)) && m.trial != nil && m.path.passed && len(c.Call.Results) == 0 {
		m.path.reported = true
	}
	if result := m.opaqueWait(c); result != nil {
		return result
	}
	if c.Call.Mode == ir.Dynamic && len(c.Call.Results) == 0 {
		m.path.vague = true
	}
	if m.reports(c.Call) {
		return m.opaque(c)
	}
	return m.unseen(c)
}

// soleTarget returns what an option is to configure, where it takes several things and is given nil for the rest.
func (c *Invocation) soleTarget() *value.Value {
	if c.Call.Mode != ir.Dynamic || len(c.params()) < 2 || len(c.Call.Results) > 0 {
		return nil
	}
	if given := slices.DeleteFunc(slices.Clone(c.params()), (*value.Value).IsNil); len(given) == 1 && given[0].Kind == value.KindPointer {
		return given[0]
	}
	return nil
}

// yields runs the body of a loop over an iterator that is out of sight.
func (m *machine) yields(c *Invocation) bool {
	body, ok := value.As[*closure](c.Arg(0))
	if c.Call.Mode != ir.Dynamic || len(c.Args) != 1 || len(c.Call.Results) != 0 || !ok || !slices.Equal(body.fn.Results, []ir.Class{ir.Bool}) {
		return false
	}
	c.Each(c.callee.Has(value.Input), func() {
		item := c.callee.Flags & value.Inherited
		c.CallFunc(c.Arg(0), value.Unknown(item), value.Unknown(item))
	})
	return true
}

// opaqueWait takes an injected sleeper or clock at its word.
func (m *machine) opaqueWait(c *Invocation) *value.Value {
	i := slices.Index(c.Call.Params, ir.Duration)
	dynamic := c.Call.Mode == ir.Dynamic
	if i < 0 || len(c.Call.Params) > 2 || i >= len(c.params()) || !dynamic && !namesWait(c.Call.Method) {
		return nil
	}
	switch results := c.Call.Results; {
	case len(results) == 1 && results[0] == ir.Chan:
		return c.NewTimer(c.params()[i], false).Channel()
	case len(results) == 0 && (!dynamic || len(c.Call.Params) == 1), len(results) == 1 && results[0] == ir.Error && !dynamic:
		c.Wait(c.params()[i], false)
		return c.Results(0)
	}
	return nil
}

// unseen stands in for a call that may do anything.
func (m *machine) unseen(c *Invocation) *value.Value {
	// A dependency that reads or writes a stream does so for its caller, who knows what the stream is.
	if c.Call.Func.Package == "io" && m.frame != nil && !m.frame.Own {
		m.tally.local++
	} else {
		m.tally.unseen++
	}
	if slices.ContainsFunc(c.Args, func(arg *value.Value) bool { return arg.Pattern() == "unix" }) {
		c.StaysNearby()
	}
	if m.trial != nil && (m.frame == nil || m.frame.Own) && slices.Contains(c.Call.Results, ir.Error) && c.Call.Method != "Close" && !namesWait(c.Call.Method) {
		m.path.asked = true
	}
	return m.opaque(c)
}

// opaque stands in for a call whose body is not read. Its results depend on its
// arguments, and it may fill in or keep what it is given.
func (m *machine) opaque(c *Invocation) *value.Value {
	call := c.Call
	flags := m.flagsOf(c.Args...)
	isMethod := len(c.Args) > len(call.Params)
	standard := call.Mode == ir.Static && ir.Standard(call.Func.Package) && !m.isOwn(call.Func)
	if !standard {
		flags = m.resultFlags(c) | m.inTrial(value.Opaque)
	}
	// What the standard library does with something made in this turn is the same in every turn.
	if made := isMethod && m.trial != nil && c.Args[0].Object != nil && c.Args[0].Object.Born > m.trial.began; (isMethod && !made || !standard) && call.Method != "String" {
		flags |= m.between(value.Renewed)
	}
	if isMethod && m.between(value.Counted) != 0 && c.Args[0].Target() != nil && c.Args[0].Object.Born <= m.trial.began && spends(call) {
		m.counts(c.Args[0].Object)
		flags |= value.Counted
	}
	if m.trial != nil && namesWait(call.Method) {
		m.path.vague = true
	}
	if m.trial != nil && takesNext(call.Method) {
		flags |= m.between(value.Item)
		m.path.blocked = m.path.blocked || strings.HasPrefix(call.Method, "Accept")
		m.path.vague = m.path.vague || awaitsPerson(call)
	}
	if call.Func.Package == "fmt" && call.Method[0] != 'F' && !takesNext(call.Method) || m.reports(call) && call.Func.Package != "fmt" {
		return m.unknownResults(call.Results, flags)
	}
	for i, arg := range c.Args {
		if call.Method != "Close" && call.Method != "Len" {
			m.stir(arg, flags)
		}
		if !(isMethod && i == 0 && standard) {
			m.surrender(arg, c, flags, i == 0 && isMethod)
		}
	}
	result := m.unknownResults(call.Results, flags)
	switch {
	case slices.Equal(call.Results, []ir.Class{ir.Context}):
		return m.passContext(c, result)
	case slices.Equal(call.Results, []ir.Class{ir.Context, ir.Interface}):
		return value.Tuple(m.passContext(c, result.Part(0)), result.Part(1))
	}
	return result
}

// takesNext reports whether a function gives the next line, message or element of something.
func takesNext(name string) bool {
	switch name {
	case "Scan", "Scanln", "Scanf", "Fscan", "Fscanln", "ReadString", "ReadLine", "ReadPassword", "Prompt", "Pop", "Accept", "AcceptTCP", "AcceptStream", "Dequeue", "Recv", "Receive", "ReadMessage":
		return true
	}
	return false
}

// awaitsPerson reports whether a call that takes the next line is one with which programs read a terminal.
func awaitsPerson(call *ir.Call) bool {
	return call.Func.Package == "fmt" || call.Func.Package == "bufio" && call.Method == "ReadString" || call.Method == "Prompt" || call.Method == "ReadPassword"
}

// spends reports whether a method draws on an allowance, as an atomic counter or a token bucket does.
func spends(call *ir.Call) bool {
	return len(call.Results) == 1 && (call.Results[0] == ir.Bool || call.Results[0] == ir.Int) &&
		slices.Contains([]string{"Add", "Allow", "AllowN", "TryAcquire", "Take", "Withdraw", "CanRetry"}, call.Method)
}

// passContext assumes that a function from one context to another only adds values, as tracing does.
func (m *machine) passContext(c *Invocation, unknown *value.Value) *value.Value {
	i := slices.Index(c.Call.Params, ir.Context)
	if i < 0 || i >= len(c.params()) || c.Call.Mode == ir.Dynamic || takesAny(c.Call, ir.Duration) || ir.Mentions(c.Call.Method, "detach", "without") {
		return unknown
	}
	return c.params()[i]
}

// surrender hands an argument to code that is out of sight.
func (m *machine) surrender(arg *value.Value, c *Invocation, flags value.Flags, isReceiver bool) {
	switch arg.Kind {
	case value.KindNative:
		m.task.hand(arg)
		if ctx, ok := value.As[*Context](arg); ok {
			m.carry(ctx.Deadline)
		} else if fn, ok := value.As[*Func](arg); ok && fn.Escape != nil {
			fn.Escape()
		}
	case value.KindChoice:
		for _, part := range arg.Parts {
			m.surrender(part, c, flags, isReceiver)
		}
	case value.KindSlice:
		elements, _ := m.elements(arg)
		for _, element := range elements {
			if element.Kind != value.KindSlice && element.Kind != value.KindChoice {
				m.surrender(element, c, flags, false)
			}
		}
	case value.KindStruct:
		m.task.hand(arg)
	case value.KindPointer:
		m.task.hand(arg)
		if !isReceiver && arg.Object.Born > m.task.began && len(arg.Object.Kids) < 16 {
			for _, member := range m.heap.Contents(arg.Object).Members {
				if member.Kind == value.KindPointer && member.Has(value.Loose) {
					m.forget(member.Object, flags|value.Configured)
				}
			}
		}
		typ := TypeOf(arg)
		reflected := arg.Has(value.Loose) && !(ir.Mentions(c.Call.Method, "marshal", "encode") && !ir.Mentions(c.Call.Method, "unmarshal"))
		filled := arg.Type == nil && c.Call.Mode == ir.Static && (typ == nil || typ.Package == "" || typ.Package == "time" || m.callee(*typ).origin != unread)
		// A dependency's function that gives nothing back works through the methods of what it is given.
		filled = filled || arg.Type != nil && !isReceiver && len(c.Call.Results) == 0 && c.Call.Mode == ir.Static && !arg.Has(value.Loose) && m.callee(c.Call.Func).origin == dependency
		if reflected || filled {
			m.forget(arg.Object, flags|choose(flags&value.Input == 0 && reflected, value.Configured, 0))
		}
	}
}

// forget lets o hold anything, besides what it holds now.
func (m *machine) forget(o *value.Object, flags value.Flags) {
	if flags &= value.Inherited; !o.Touched() {
		m.heap.Store(o, value.Join(m.whole(o), value.Unknown(flags)))
		return
	}
	// A decoder leaves alone the clients, responses and funcs that a struct already holds.
	m.heap.Expose(o, func(_ string, current *value.Value) *value.Value {
		return choose(current.Kind == value.KindPointer || current.Kind == value.KindNative, nil, value.Unknown(flags))
	})
}

// Names of the parts that the engine adds to readers and buffers.
const (
	// absorbed holds the flags of what has been written to a buffer.
	absorbed = "·absorbed"
	// drained is set once a request has read a reader to its end.
	drained = "·drained"
)

// stir notes that an opaque call may have rewound or refilled a reader.
func (m *machine) stir(arg *value.Value, flags value.Flags) {
	o := arg.Object
	if o == nil || arg.Kind == value.KindSlice {
		return
	}
	if mark := o.Find(drained); mark != nil && mark.Written() {
		m.heap.Store(mark, value.False)
	}
	if flags &= value.Keyed | value.FreshKey | value.Repeatable | value.Item | value.Renewed | choose(m.trial.ofFallback(), value.Verdict, 0); flags != 0 && (o.Type == nil || o.Type.Package == "bytes" || o.Type.Package == "strings") {
		m.heap.Store(o.Kid(absorbed), value.Unknown(flags))
	}
}

// unknownResults returns what a call gives when nothing is known of it. In a
// trial only the operation under test fails, so every other error is nil.
func (m *machine) unknownResults(classes []ir.Class, flags value.Flags) *value.Value {
	result := func(class ir.Class) *value.Value {
		switch {
		case class == ir.Error && m.trial != nil && flags&value.Wraps != 0 && len(classes) == 1:
			return value.Unknown(flags | value.Verdict | value.NonNil)
		case class == ir.Error && m.trial != nil && !m.trial.runsOut:
			return value.Zero
		}
		return value.Unknown(flags &^ value.Wraps)
	}
	switch len(classes) {
	case 0:
		return value.Zero
	case 1:
		return result(classes[0])
	}
	parts := make([]*value.Value, len(classes))
	for i, class := range classes {
		parts[i] = result(class)
	}
	return value.Tuple(parts...)
}

// flagsOf gathers the flags of values and of what they hold.
func (m *machine) flagsOf(values ...*value.Value) value.Flags {
	var flags value.Flags
	for _, v := range values {
		flags |= m.flagsWithin(v, 2)
	}
	if flags &= value.Inherited; flags&value.Verdict != 0 && slices.ContainsFunc(values, isFailure) {
		flags |= value.Wraps
	}
	return flags
}

// resultFlags returns the flags of what a call that is not run gives back. To be
// asked for by a key from the input does not make a list as long as the input likes.
func (m *machine) resultFlags(c *Invocation) value.Flags {
	flags := m.flagsOf(c.Args...)
	if flags&value.Input == 0 || !slices.Contains(c.Call.Results, ir.Slice) && !slices.Contains(c.Call.Results, ir.Map) {
		return flags
	}
	receivers := len(c.Args) - len(c.Call.Params)
	for i, arg := range c.Args {
		if arg.Has(value.Input) && (i < receivers || slices.Contains(bulky, c.Call.Params[i-receivers])) {
			return flags
		}
	}
	return flags &^ value.Input
}

// bulky are the classes of value that can be of any size.
var bulky = []ir.Class{ir.Slice, ir.Pointer, ir.Interface, ir.Any, ir.Request, ir.Response}

// isFailure reports whether v is the error of the operation on trial, or one made from it.
func isFailure(v *value.Value) bool {
	_, isError := v.Native.(Asserter)
	return v.Has(value.Verdict) && (isError || v.Has(value.NonNil))
}

func (m *machine) flagsWithin(v *value.Value, depth int) value.Flags {
	flags := v.Flags
	if depth == 0 {
		return flags
	}
	if v.Object != nil && (v.Kind != value.KindUnknown || v.Object.Find(absorbed) != nil) {
		// A long-lived struct holds much that has nothing to do with this call.
		if v.Object.Born <= m.task.began && v.Object.Find(absorbed) == nil || len(v.Object.Kids) > 24 {
			return flags
		}
		v = m.heap.Contents(v.Object)
		flags |= v.Flags
	}
	for name, member := range v.Members {
		m.steps++
		flags |= m.flagsWithin(member, depth-choose(member.Kind == value.KindStruct, 0, 1))
		if len(name) >= len("requestid") && !member.IsNil() && m.isKeyField(name) {
			flags |= value.Keyed | choose(m.flagsWithin(member, depth-1)&(value.Fresh|value.Counted) != 0, value.FreshKey, 0)
		} else if v.Kind == value.KindStruct && len(name) <= len("client_message_id") && ir.NamesEvent(name) {
			flags |= value.Keyed
		}
	}
	return flags
}

func (m *machine) isKeyField(name string) bool {
	key := [2]string{name}
	is, known := m.mentioned[key]
	if !known {
		is = ir.KeyField(ir.LastName(name))
		m.mentioned[key] = is
	}
	return is
}

// inTrial returns flags during a trial, and none otherwise.
func (m *machine) inTrial(flags value.Flags) value.Flags { return choose(m.trial != nil, flags, 0) }

// between returns flags between the attempts of a trial, and none otherwise.
func (m *machine) between(flags value.Flags) value.Flags {
	return choose(m.trial != nil && m.trial.between(), flags, 0)
}
