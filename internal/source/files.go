// Package source reads the files that findings point to, once analysis is over.
package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
)

// Files remembers what it has read. The zero value is ready; it is not safe for concurrent use.
type Files struct{ byPath map[string]*file }

type file struct {
	text   string
	lines  []string
	syntax *Syntax
}

// Syntax is a parsed file.
type Syntax struct {
	*ast.File
	tokens *token.File
}

// Position locates pos in the file as it is written, whatever //line comments say.
func (s *Syntax) Position(pos token.Pos) token.Position { return s.tokens.PositionFor(pos, false) }

// file gives a file that cannot be read as an empty one: a finding stands without its excerpt.
func (f *Files) file(path string) *file {
	if known := f.byPath[path]; known != nil {
		return known
	}
	if f.byPath == nil {
		f.byPath = map[string]*file{}
	}
	data, _ := os.ReadFile(path)
	text := string(data)
	f.byPath[path] = &file{text: text, lines: strings.Split(text, "\n")}
	return f.byPath[path]
}

// Line returns the line at a position, split at its column.
func (f *Files) Line(at finding.Position) (before, from string) {
	lines := f.file(at.File).lines
	if at.Line < 1 || at.Line > len(lines) {
		return "", ""
	}
	line := strings.TrimRight(lines[at.Line-1], "\r")
	column := min(max(at.Column-1, 0), len(line))
	return line[:column], line[column:]
}

// Syntax returns as much of a file as parses, with its comments.
func (f *Files) Syntax(path string) *Syntax {
	known := f.file(path)
	if known.syntax == nil {
		fset := token.NewFileSet()
		parsed, _ := parser.ParseFile(fset, path, known.text, parser.ParseComments|parser.SkipObjectResolution)
		known.syntax = &Syntax{parsed, fset.File(parsed.FileStart)}
	}
	return known.syntax
}
