package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"slices"
	"strings"
	"time"
)

// edit adds a line to one function. The rounds are spread evenly over the
// module's files. No two edits are alike, so no tool finds one already compiled.
func (b *bench) edit(round int) (undo func(), err error) {
	listed, err := b.goList("-f", `{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}`)
	if err != nil {
		return nil, err
	}
	files := strings.FieldsFunc(string(listed), func(r rune) bool { return r == '\n' })
	first := len(files) * (2*round + 1) / (2 * b.runs)
	for _, name := range slices.Concat(files[first:], files[:first]) {
		source, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if edited, ok := withLine(source, fmt.Sprintf("println(%d.0)", time.Now().UnixMicro())); ok {
			return func() {
				if err := os.WriteFile(name, source, 0o666); err != nil {
					log.Print(err)
				}
			}, os.WriteFile(name, edited, 0o666)
		}
	}
	return nil, errors.New("no function to edit")
}

// withLine returns source with a statement at the top of its first function, unless it is generated or has none.
func withLine(source []byte, statement string) ([]byte, bool) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ParseComments)
	if err != nil || ast.IsGenerated(file) {
		return nil, false
	}
	for _, decl := range file.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Body != nil {
			at := function.Body.Lbrace - file.FileStart + 1
			return slices.Concat(source[:at], []byte("\n\t"+statement+";"), source[at:]), true
		}
	}
	return nil, false
}
