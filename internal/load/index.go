package load

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"sort"
	"sync"
)

// fileIndex finds the text of one declaration, so that it can be parsed without the rest of its file.
type fileIndex struct {
	once      sync.Once
	err       error
	source    []byte
	outline   outline
	goVersion string
	imports   []*ast.ImportSpec
	// spans are the functions and variable specs, in order.
	spans []span
}

type span struct {
	start, end int
	// keyword is what a spec needs before it to be a declaration.
	keyword string
}

func (l *Loader) index(filename string) *fileIndex {
	entry, _ := l.indexes.LoadOrStore(filename, new(fileIndex))
	x := entry.(*fileIndex)
	x.once.Do(func() { x.err = l.withFile(filename, x.fill) })
	return x
}

func (x *fileIndex) fill(src []byte, o *outline) error {
	o.scan(src)
	file, err := parser.ParseFile(token.NewFileSet(), "", o.text, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	x.source, x.outline.cuts = bytes.Clone(src), append([]cut(nil), o.cuts...)
	x.goVersion, x.imports = file.GoVersion, file.Imports
	add := func(node ast.Node, keyword string) {
		first, last := int(node.Pos()-file.FileStart), int(node.End()-file.FileStart)-1
		x.spans = append(x.spans, span{o.sourceOffset(first), o.sourceOffset(last) + 1, keyword})
	}
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); !ok {
			add(decl, "")
		} else if group.Tok == token.VAR {
			for _, spec := range group.Specs {
				add(spec, "var")
			}
		}
	}
	return nil
}

// parse returns a file of the declaration around a source offset alone, with true lines and columns.
func (x *fileIndex) parse(fset *token.FileSet, filename, packageName string, offset int) (*ast.File, func(token.Pos) token.Position, error) {
	i := sort.Search(len(x.spans), func(i int) bool { return x.spans[i].end > offset })
	if i == len(x.spans) || x.spans[i].start > offset {
		return nil, nil, fmt.Errorf("%s changed while it was being read", filename)
	}
	s := x.spans[i]
	before := x.source[:s.start]
	indent := len(before) - 1 - bytes.LastIndexByte(before, '\n')
	text := fmt.Appendf(nil, "package %s; %s\n%s%s", packageName, s.keyword, bytes.Repeat([]byte(" "), indent), x.source[s.start:s.end])
	linesLeftOut := bytes.Count(before, []byte("\n")) - 1
	position := func(pos token.Pos) token.Position {
		at := fset.PositionFor(pos, false)
		if at.IsValid() {
			at.Line += linesLeftOut
		}
		return at
	}
	file, err := parser.ParseFile(fset, filename, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, nil, fmt.Errorf("%s:%d: the declaration here does not parse", filename, linesLeftOut+2)
	}
	file.GoVersion = x.goVersion
	return file, position, nil
}
