package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

func sliceOf(o *value.Object, offset, length float64) *value.Value {
	return &value.Value{Kind: value.KindSlice, Object: o, Lo: offset, Hi: length}
}

func (m *machine) makeSlice(length *value.Value) *value.Value {
	n, known := length.Exact()
	return sliceOf(m.heap.New(), 0, choose(known, n, -1)).With(length.Flags & (value.Input | value.Configured))
}

// newSlice returns a slice of elements; if it is open, there may be others.
func (m *machine) newSlice(elements []*value.Value, open bool) *value.Value {
	o := m.heap.New()
	for i, element := range elements {
		m.write(o.Element(choose(open, -1, i)), element, open || o.Element(i).Name == value.Elsewhere)
	}
	m.steps += len(elements)
	return sliceOf(o, 0, choose(open, -1, float64(len(elements))))
}

// maxListed bounds the slices whose elements are kept in order.
const maxListed = 32

// elements returns what a slice holds, and whether that is all of it, in order.
func (m *machine) elements(v *value.Value) (elements []*value.Value, exact bool) {
	switch {
	case v.Kind == value.KindZero:
		return nil, true
	case v.Kind == value.KindChoice:
		for _, part := range v.Parts {
			some, _ := m.elements(part)
			for _, element := range some {
				if !slices.Contains(elements, element) {
					elements = append(elements, element)
				}
			}
		}
		return elements, false
	case v.Kind != value.KindSlice:
		return []*value.Value{value.Unknown(v.Flags & value.Inherited)}, false
	case v.Hi < 0 || v.Lo < 0 || v.Hi > maxListed || v.Object.Find(value.Elsewhere) != nil && v.Object.Find(value.Elsewhere).Written():
		return m.held(v.Object), false
	}
	for i := range int(v.Hi) {
		elements = append(elements, m.whole(v.Object.Element(int(v.Lo)+i)))
	}
	return elements, true
}

// whole reads an object whose class is not known.
func (m *machine) whole(o *value.Object) *value.Value {
	if len(o.Kids) > 0 && o.Kids[0].Name != value.Elsewhere {
		return m.heap.Contents(o)
	}
	return m.heap.Peek(o)
}

// held returns every value in a slice, array or map.
func (m *machine) held(o *value.Object) []*value.Value {
	contents := m.heap.Contents(o)
	var values []*value.Value
	for _, element := range contents.Members {
		values = append(values, element)
	}
	for contents.Kind == value.KindStruct {
		contents = contents.Parts[0]
	}
	if contents.Kind != value.KindZero {
		values = append(values, value.Unknown(contents.Flags&value.Inherited))
	}
	m.steps += len(values)
	return values
}

func (m *machine) anyOf(o *value.Object) *value.Value {
	var joined *value.Value
	for _, element := range m.held(o) {
		joined = value.Join(joined, element)
	}
	return choose(joined == nil, value.Unknown(0), joined)
}

// index returns the address of an element. One that is not known reads as any
// of them, and assigning to it adds to what they may be.
func (m *machine) index(list, index *value.Value, assigned bool) *value.Value {
	flags := (list.Flags | index.Flags&(value.Item|value.Random|value.Renewed)) & value.Inherited
	if index.Has(value.Counted) {
		flags |= value.Item
	}
	i, known := index.Exact()
	return list.Present().Map(func(l *value.Value) *value.Value {
		o := l.Target()
		if o == nil || l.Kind == value.KindUnknown {
			return value.Unknown(flags)
		}
		elsewhere := o.Find(value.Elsewhere)
		if known && l.Lo >= 0 && (elsewhere == nil || !elsewhere.Written()) && o.Element(int(l.Lo+i)).Name != value.Elsewhere {
			return value.Pointer(o.Element(int(l.Lo + i))).With(flags)
		}
		if assigned {
			return value.Pointer(o.Kid(value.Elsewhere))
		}
		stand := m.heap.New()
		m.heap.Store(stand, m.anyOf(o))
		return value.Pointer(stand).With(flags)
	})
}

func (m *machine) slice(list, low, high *value.Value, in *ir.Instr) *value.Value {
	flags := (list.Flags | low.Flags&value.Item) & value.Inherited
	if !low.Is(0) {
		flags |= value.Tail | m.between(value.Item)
		if m.trial != nil && m.trial.nested == 0 && in.Class == ir.Slice && in.Args[0] >= m.frame.Register(0) && m.frame.variable(in.Args[0]) {
			flags |= value.Item
		}
	}
	// A batch is as long as the code makes it.
	if high.Kind != value.KindZero && !high.Has(value.Length) {
		flags &^= value.Input
	}
	return list.Map(func(l *value.Value) *value.Value {
		offset, length := l.Lo, l.Hi
		switch {
		case l.Kind == value.KindPointer:
			offset, length = 0, float64(in.N)
		case l.Kind == value.KindZero:
			return l
		case l.Kind != value.KindSlice:
			return value.Unknown(flags)
		}
		from, fromKnown := low.Exact()
		to, toKnown := high.Exact()
		if high.Kind == value.KindZero {
			to, toKnown = length, length >= 0
		}
		return sliceOf(l.Object, choose(fromKnown && offset >= 0, offset+from, -1), choose(fromKnown && toKnown, max(to-from, 0), -1)).With(flags)
	})
}

func (m *machine) length(v *value.Value) *value.Value {
	return v.Map(func(list *value.Value) *value.Value {
		if text, known := list.Literal(); known {
			return value.Number(len(text))
		}
		if list.Kind == value.KindSlice && list.Hi >= 0 {
			return value.Number(list.Hi)
		}
		length := value.Unknown(list.Flags&value.Inherited | value.Length)
		length.Parts = []*value.Value{list}
		return length
	})
}

// fullest turns a list of options that branches have added to into one list of them all. What is set on one branch counts as set.
func (m *machine) fullest(list *value.Value) *value.Value {
	if list.Kind != value.KindChoice {
		return list
	}
	for _, part := range list.Parts {
		options, exact := m.elements(part)
		if !exact || slices.ContainsFunc(options, func(option *value.Value) bool { _, ok := value.As[*closure](option); return !ok }) {
			return list
		}
	}
	options, _ := m.elements(list)
	return m.newSlice(options, len(options) > maxListed)
}

func (m *machine) appended(list, more *value.Value) *value.Value {
	first, firstExact := m.elements(m.fullest(list))
	second, secondExact := m.elements(more)
	open := !firstExact || !secondExact || len(first)+len(second) > maxListed
	return m.newSlice(append(first, second...), open).With((list.Flags|more.Flags)&value.Inherited | list.Flags&value.Tail)
}

func (m *machine) lookup(table, key *value.Value, in *ir.Instr) *value.Value {
	flags := (table.Flags | key.Flags&(value.Item|value.Verdict|value.Status)) & value.Inherited
	if m.trial != nil && key.Has(value.Status) {
		m.examine()
		m.trial.testedStatus(m.frame)
		m.trial.statusUnseen = true
	}
	// What a recursion looks up once it has failed is the next peer to try.
	if m.trial != nil && m.trial.recursion != nil && m.path.passed && !in.Class.Numeric() {
		flags |= value.Item
	}
	var found *value.Value
	entry := table.Map(func(t *value.Value) *value.Value {
		v, ok := m.mapEntry(t, key)
		found = value.Join(found, ok)
		return v
	})
	if m.trial.ofFallback() && table.Kind != value.KindZero && (table.Object == nil || table.Object.Born <= m.trial.began) {
		flags |= value.Kept
	}
	if in.Marks&ir.CommaOK != 0 {
		// After a failure, a table that cannot be read may well list what is tried again.
		doubtful := m.trial.failing() && !m.trial.ofFallback() && m.path.passed && found.Kind == value.KindUnknown && (key.Kind != value.KindUnknown || key.Has(value.Status|value.Verdict))
		return value.Tuple(entry.With(flags), found.With(choose(doubtful, value.Verdict, 0)))
	}
	return entry.With(flags)
}

func (m *machine) mapEntry(table, key *value.Value) (v, found *value.Value) {
	if table.Kind == value.KindZero {
		return value.Zero, value.False
	}
	if table.Kind != value.KindPointer {
		return value.Unknown(0), value.Unknown(0)
	}
	o := table.Object
	entry, elsewhere := o.Entry(key), o.Kid(value.Elsewhere)
	switch {
	case entry != elsewhere && entry.Written():
		return m.heap.Peek(entry), value.True
	case entry != elsewhere && !elsewhere.Written() && m.heap.Peek(o).Kind == value.KindZero && (o.Born > m.task.began || m.fixedTable(o)):
		return value.Zero, value.False
	}
	return value.Join(m.anyOf(o), value.Unknown(0)), value.Unknown(0)
}

// fixedTable guesses that a map that was filled when it was made, and holds only
// constants, is a table that nothing adds to.
func (m *machine) fixedTable(o *value.Object) bool {
	values := m.held(o)
	return len(values) > 0 && !slices.ContainsFunc(values, func(v *value.Value) bool {
		return v.Kind != value.KindNumber && v.Kind != value.KindZero && v.Kind != value.KindStruct
	})
}

func (m *machine) mapSet(table, key, v *value.Value) {
	for _, t := range table.Present().Choices() {
		if o := t.Target(); o != nil {
			entry := o.Entry(key)
			m.write(entry, v, entry.Name == value.Elsewhere)
		}
	}
}

// iterator walks a map. While its loop is unrolled it gives the entries in turn.
type iterator struct {
	value.IsNative
	table    *value.Value
	keys     []*value.Value
	values   []*value.Value
	listed   bool
	unrolled bool
	taken    int
}

func (m *machine) iterate(table *value.Value) *value.Value {
	it := &iterator{table: table, listed: table.Kind == value.KindZero}
	if table.Kind == value.KindPointer && m.heap.Peek(table.Object).Kind == value.KindZero {
		it.listed = true
		for name, v := range m.heap.Contents(table.Object).Members {
			it.keys, it.values = append(it.keys, value.Text(name)), append(it.values, v)
			it.listed = it.listed && name != value.Elsewhere
		}
		it.listed = it.listed && (len(it.keys) > 0 || table.Object.Born > m.task.began)
	}
	return value.Of(it)
}

func (m *machine) nextEntry(v *value.Value) *value.Value {
	it, ok := value.As[*iterator](v)
	if !ok {
		return value.Unknown(0)
	}
	if it.unrolled {
		if it.taken++; it.taken > len(it.keys) {
			return value.Tuple(value.False, value.Zero, value.Zero)
		}
		return value.Tuple(value.True, it.keys[it.taken-1], it.values[it.taken-1])
	}
	flags := it.table.Flags&value.Inherited | m.between(value.Item)
	element := value.Unknown(flags)
	for _, known := range it.values {
		element = value.Join(element, known)
	}
	return value.Tuple(value.Unknown(0), value.Unknown(flags), element)
}
