package fix

import (
	"go/ast"
	"go/token"
	"strconv"
	"strings"
)

// visibleImport returns the name under which the site sees a package, or "".
func (s *site) visibleImport(path string) string {
	for _, spec := range s.file.Imports {
		if name := s.Info.PkgNameOf(spec); name != nil && name.Imported().Path() == path && s.lookup(name.Name()) == name {
			return name.Name()
		}
	}
	return s.imported[path]
}

// use returns a name for a standard package, importing it under the first of names that is free.
func (s *site) use(path string, names ...string) string {
	if name := s.visibleImport(path); name != "" {
		return name
	}
	for i, name := range names {
		if s.lookup(name) != nil {
			continue
		}
		spec := strconv.Quote(path)
		if i > 0 {
			spec = name + " " + spec
		}
		s.addImport(path, spec)
		s.imported[path] = name
		return name
	}
	s.unsure = true
	return ""
}

func (s *site) time() string { return s.use("time", "time") }

// addImport puts spec in sorted order among the first standard imports.
func (s *site) addImport(path, spec string) {
	var first *ast.GenDecl
	for _, decl := range s.file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.IMPORT {
			if group.Lparen.IsValid() && len(group.Specs) > 0 && s.line(group.Lparen) < s.line(group.Specs[0].Pos()) && s.line(group.Specs[len(group.Specs)-1].End()) < s.line(group.Rparen) {
				s.addToGroup(group, path, spec)
				return
			}
			if first == nil {
				first = group
			}
		}
	}
	switch {
	case first == nil:
		s.insert(s.file.Name.End(), "\n\nimport "+spec)
	case first.Doc != nil: // it may be cgo's preamble
		s.insert(first.Doc.Pos(), "import "+spec+"\n\n")
	default:
		s.insert(first.Pos(), "import "+spec+"\n")
	}
}

func (s *site) addToGroup(group *ast.GenDecl, path, spec string) {
	line := s.line(group.Lparen) + 1
	for _, other := range group.Specs {
		written, _ := strconv.Unquote(other.(*ast.ImportSpec).Path.Value) // the parser checked it
		host, _, _ := strings.Cut(written, "/")
		if written > path || strings.Contains(host, ".") || s.line(other.Pos()) > line && other.(*ast.ImportSpec).Doc == nil {
			break
		}
		line = s.line(other.End()) + 1
	}
	s.insert(s.tokens.LineStart(line), "\t"+spec+"\n")
}
