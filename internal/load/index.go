package load

import (
	"bytes"
	"strings"
	"sync"
)

// index holds the declarations of a package as text, so that each can be parsed without the rest.
type index struct {
	byName map[string]*declaration
	// methods are by the name of their type.
	methods map[string][]*declaration
}

// declaration is a function, one spec, or a group of constants that count on each other.
type declaration struct {
	file *indexedFile
	// keyword is what a spec needs before it to be a declaration.
	keyword string
	outline []byte
	// start and end are offsets in the source.
	start, end int
	// taken is set, under the unit's lock, once it has been given to the type checker.
	taken bool
}

type indexedFile struct {
	name    string
	size    int
	imports func() *fileImports
	source  func() ([]byte, error)
}

func newIndex() *index {
	return &index{byName: map[string]*declaration{}, methods: map[string][]*declaration{}}
}

// index returns nil if a file cannot be read or cut up.
func (l *Loader) index(p *Package) *index {
	x := newIndex()
	for _, base := range p.Files {
		name := p.Filename(base)
		file := &indexedFile{name: name, source: sync.OnceValues(func() ([]byte, error) { return l.read(name) })}
		whole := false
		if l.withFile(name, func(src []byte, o *outline) {
			o.scan(src)
			file.size, whole = len(src), x.addFile(p, file, o)
		}) != nil || !whole {
			return nil
		}
	}
	x.resolveAliases()
	return x
}

func (x *index) addFile(p *Package, file *indexedFile, o *outline) (whole bool) {
	text, headerEnd := bytes.Clone(o.text), 0
	file.imports = sync.OnceValue(func() *fileImports { return p.importsOf(text[:headerEnd]) })
	newDeclaration := func(keyword string, s span) *declaration {
		return &declaration{file: file, keyword: keyword, outline: text[s.start:s.end], start: o.sourceOffset(s.start), end: o.sourceOffset(s.end-1) + 1}
	}
	statements, end := split(text, len(text)-len(bytes.TrimPrefix(text, []byte("\uFEFF"))))
	for _, s := range statements {
		switch keyword := string(text[s.start:wordEnd(text, s.start)]); keyword {
		case "package", "import":
			headerEnd = s.end
		case "func":
			x.addFunc(newDeclaration("", s))
		case "const", "type", "var":
			specs := []span{{skipSpace(text, s.start+len(keyword)), s.end}}
			if specs[0].start >= s.end {
				return false
			}
			if text[specs[0].start] == '(' {
				specs, _ = split(text, specs[0].start+1)
			}
			var group *declaration
			if keyword == "const" && counted(text, specs) {
				group = newDeclaration("", s)
			}
			for _, spec := range specs {
				d := group
				if d == nil {
					d = newDeclaration(keyword, spec)
				}
				x.addNames(text[spec.start:spec.end], d)
			}
		default:
			return false
		}
	}
	return end == len(text)
}

type span struct{ start, end int }

// split returns the statements of an outline from start on, and the offset at which they stop.
func split(text []byte, start int) (statements []span, end int) {
	for {
		switch start = skipSpace(text, start); {
		case bytes.HasPrefix(text[start:], []byte("//")):
			start = tokenEnd(text, start)
		case bytes.HasPrefix(text[start:], []byte(";")):
			start++
		default:
			if end = statementEnd(text, start); end <= start {
				return statements, start
			}
			statements = append(statements, span{start, start + len(bytes.TrimRight(text[start:end], " \t\r\n"))})
			start = end
		}
	}
}

// counted reports whether the value of a constant may depend on its place in its group.
func counted(text []byte, specs []span) bool {
	for _, s := range specs {
		if spec := text[s.start:s.end]; !bytes.Contains(spec, []byte("=")) || bytes.Contains(spec, []byte("iota")) {
			return true
		}
	}
	return false
}

func (x *index) addNames(spec []byte, d *declaration) {
	for start := 0; ; {
		end := wordEnd(spec, start)
		x.add(spec[start:end], d)
		if end = skipSpace(spec, end); !bytes.HasPrefix(spec[end:], []byte(",")) {
			return
		}
		start = skipSpace(spec, end+1)
	}
}

// add leaves out what nothing can refer to.
func (x *index) add(word []byte, d *declaration) {
	if name := string(word); name != "_" && name != "init" {
		x.byName[name] = d
	}
}

func (x *index) addFunc(d *declaration) {
	text := d.outline
	start := skipSpace(text, len("func"))
	if !bytes.HasPrefix(text[start:], []byte("(")) {
		x.add(text[start:wordEnd(text, start)], d)
		return
	}
	receiver, _ := d.receiver()
	receiver, _, _ = bytes.Cut(receiver, []byte("["))
	name := string(lastWord(bytes.TrimRight(receiver, " \t\r\n,)")))
	x.methods[name] = append(x.methods[name], d)
}

// resolveAliases gives a type the methods that are declared on its aliases.
func (x *index) resolveAliases() {
	resolved := make(map[string][]*declaration, len(x.methods))
	for name, methods := range x.methods {
		// The bound is for a cycle.
		for range len(x.byName) {
			d := x.byName[name]
			if d == nil {
				break
			}
			target, isAlias := bytes.CutPrefix(d.outline[skipSpace(d.outline, wordEnd(d.outline, 0)):], []byte("="))
			if !isAlias {
				break
			}
			name = string(bytes.Trim(target, " \t\r\n*()"))
		}
		resolved[name] = append(resolved[name], methods...)
	}
	x.methods = resolved
}

// find returns the declaration that has an ir.Symbol's name, or nil.
func (x *index) find(name string) *declaration {
	typeName, methodName, isMethod := strings.Cut(name, ".")
	if !isMethod {
		return x.byName[name]
	}
	for _, d := range x.methods[typeName] {
		if _, rest := d.receiver(); string(rest[:wordEnd(rest, 0)]) == methodName {
			return d
		}
	}
	return nil
}

// receiver returns the text between a method's first parentheses, and what follows them.
func (d *declaration) receiver() (receiver, rest []byte) {
	start := skipSpace(d.outline, len("func")) + 1
	end := max(statementEnd(d.outline, start), start)
	return d.outline[start:end], d.outline[skipSpace(d.outline, min(end+1, len(d.outline))):]
}
