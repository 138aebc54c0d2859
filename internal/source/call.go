package source

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
)

// CallText returns the call, literal or statement at a position, in a form that
// layout and comments do not change. Blocks inside it are left empty.
func (f *Files) CallText(at finding.Position) string {
	syntax := f.Syntax(at.File)
	if at.Line < 1 || at.Line > syntax.tokens.LineCount() {
		return ""
	}
	before, from := f.Line(at)
	blank := len(from) - len(strings.TrimLeft(from, " \t"))
	pos := syntax.tokens.LineStart(at.Line) + token.Pos(len(before)+blank)
	for _, node := range PathAt(syntax.File, pos) {
		switch node.(type) {
		case *ast.CallExpr, *ast.CompositeLit, *ast.KeyValueExpr, ast.Stmt, ast.Spec, ast.Decl:
			return normalise(withoutBlocks(node, syntax.tokens, f.file(at.File).text))
		}
	}
	return ""
}

func withoutBlocks(root ast.Node, tokens *token.File, text string) string {
	var kept strings.Builder
	next := tokens.Offset(root.Pos())
	ast.Inspect(root, func(node ast.Node) bool {
		block, ok := node.(*ast.BlockStmt)
		if ok && block.Rbrace > block.Lbrace {
			kept.WriteString(text[next : tokens.Offset(block.Lbrace)+1])
			next = tokens.Offset(block.Rbrace)
		}
		return !ok
	})
	return kept.String() + text[next:max(next, tokens.Offset(root.End()))]
}

// normalise joins the tokens of text, less those that only line breaks call for.
func normalise(text string) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, 0)
	var out strings.Builder
	isWord := func(t token.Token) bool { return t.IsLiteral() || t.IsKeyword() }
	for previous := token.ILLEGAL; ; {
		_, tok, literal := s.Scan()
		switch {
		case tok == token.EOF:
			return out.String()
		case tok == token.SEMICOLON:
			continue
		case previous == token.COMMA && tok != token.RPAREN && tok != token.RBRACE && tok != token.RBRACK:
			out.WriteString(", ")
		case isWord(previous) && isWord(tok):
			out.WriteByte(' ')
		}
		if literal != "" {
			out.WriteString(literal)
		} else if tok != token.COMMA {
			out.WriteString(tok.String())
		}
		previous = tok
	}
}
