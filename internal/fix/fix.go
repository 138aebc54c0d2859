// Package fix turns a requested repair into text edits. It declines whenever it
// cannot tell that the result compiles and does what the author meant.
package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/source"
)

// Package is the type-checked package that holds a repair's position.
type Package struct {
	Fset  *token.FileSet
	Files []*ast.File
	Types *types.Package
	Info  *types.Info
	// uses is Info.Uses turned round, once a repair needs it.
	uses map[types.Object][]token.Pos
}

var repairs = map[finding.RepairKind]struct {
	message string
	edit    func(*site) bool
}{
	finding.ClientTimeout:   {"Give the client a timeout", (*site).clientTimeout},
	finding.ServerTimeout:   {"Give the server a header timeout", (*site).serverTimeout},
	finding.AddUnit:         {"Give the number a unit", (*site).addUnit},
	finding.AddJitter:       {"Add up to 50% of jitter to the wait", (*site).addJitter},
	finding.CancellableWait: {"Let the context end the wait", (*site).cancellableWait},
	finding.PassContext:     {"Pass the context on", (*site).passContext},
}

// Suggest returns the fix for a repair, if there is a sure one. Its edits all
// lie in the repair's file, and never overlap those of another repair unless equal.
func (p *Package) Suggest(repair finding.Repair) (analysis.SuggestedFix, bool) {
	known, ok := repairs[repair.Kind]
	if !ok {
		return analysis.SuggestedFix{}, false
	}
	s := locate(p, repair.At)
	if s == nil || !known.edit(s) || s.unsure {
		return analysis.SuggestedFix{}, false
	}
	return analysis.SuggestedFix{Message: known.message, TextEdits: s.edits}, true
}

func locate(p *Package, at finding.Position) *site {
	if at.Package != p.Types.Path() {
		return nil
	}
	for _, file := range p.Files {
		tokens := p.Fset.File(file.FileStart)
		if filepath.Base(tokens.Name()) != filepath.Base(at.File) || at.Line < 1 || at.Line > tokens.LineCount() || source.Generated(file) {
			continue
		}
		pos := tokens.LineStart(at.Line) + token.Pos(at.Column-1)
		path := source.PathAt(file, pos)
		if started, ok := path[0].(*ast.GoStmt); ok { // go/ssa places its call at the keyword
			pos, path = started.Call.Lparen, append([]ast.Node{started.Call}, path...)
		}
		return &site{Package: p, file: file, tokens: tokens, pos: pos, path: path, scope: p.scopeAt(path, pos), imported: map[string]string{}}
	}
	return nil
}
