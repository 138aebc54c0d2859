// Package directive reads the comments that suppress findings or state intent.
package directive

import "slices"

// Verb is the word after "//resilvet:".
type Verb string

// The directives that resilvet knows.
const (
	Ignore     Verb = "ignore"
	Idempotent Verb = "idempotent"
	FailOpen   Verb = "failopen"
)

// The suppressions of other tools, which only ParseForeign returns.
const (
	NoLint         Verb = "nolint"
	LintIgnore     Verb = "lint:ignore"
	LintFileIgnore Verb = "lint:file-ignore"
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

// Names reports whether Rules holds a rule, or that kind of it.
func (d Directive) Names(rule, kind string) bool {
	return slices.Contains(d.Rules, rule) || slices.Contains(d.Rules, rule+"/"+kind)
}
