package directive

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"
)

// ParseForeign returns the //nolint and //lint:ignore comments of a file that
// may concern resilvet. Hosts apply them after analysis, so the engine must not.
func ParseForeign(position func(token.Pos) token.Position, file *ast.File) []Directive {
	return collect(position, file, parseForeign)
}

// Silences reports whether a directive from ParseForeign applies to a kind of finding.
func (d Directive) Silences(rule, kind string) bool {
	return d.Verb == NoLint || slices.ContainsFunc(d.Rules, func(glob string) bool {
		matched, _ := path.Match(glob, rule) // a malformed glob matches nothing
		return matched || glob == "resilvet" || glob == rule+"/"+kind
	})
}

func parseForeign(comment string) (Directive, bool) {
	text, ok := strings.CutPrefix(comment, "//")
	if !ok {
		return Directive{}, false
	}
	word, rest := cutWord(text)
	if verb := Verb(word); verb == LintIgnore || verb == LintFileIgnore {
		rules, rest := cutList(rest)
		d := Directive{Verb: verb, Rules: rules, Reason: reason(rest)}
		return d, d.Reason != ""
	}
	if list, ok := strings.CutPrefix(strings.TrimSpace(text), "nolint:"); ok {
		list, rest, _ = strings.Cut(list, "//")
		linters, _ := cutList(strings.ToLower(list))
		return Directive{Verb: NoLint, Reason: reason(rest)}, slices.Contains(linters, "resilvet") || slices.Contains(linters, "all")
	}
	return Directive{Verb: NoLint, Reason: reason(rest)}, Verb(word) == NoLint
}
