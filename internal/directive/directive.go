// Package directive reads the //resilvet: comments of a package.
package directive

import (
	"go/ast"
	"go/token"
)

// Verb is the word after "//resilvet:".
type Verb string

// The directives that resilvet knows.
const (
	Ignore     Verb = "ignore"
	Idempotent Verb = "idempotent"
	FailOpen   Verb = "failopen"
)

// Directive is one comment and the lines that it covers.
type Directive struct {
	Verb Verb
	// Rules are the rule or rule/kind names after Ignore.
	Rules  []string
	Reason string
	// File is a base name; Line and Column are the comment's own.
	File         string
	Line, Column int
	// First and Last are the lines covered: a line, a statement or a function.
	First, Last int
	// Problem says why a malformed directive has no effect.
	Problem string
}

// Covers reports whether the directive is in force at a line.
func (d Directive) Covers(file string, line int) bool {
	return d.Problem == "" && d.File == file && d.First <= line && line <= d.Last
}

// Parse returns the directives of files, which were parsed with comments.
func Parse(position func(token.Pos) token.Position, files []*ast.File) []Directive {
	return nil
}
