package directive

import (
	"fmt"
	"go/ast"
	"go/token"
	"path/filepath"
	"strings"
	"unicode"
)

// Parse returns the //resilvet: directives of files, which were parsed with comments.
func Parse(position func(token.Pos) token.Position, files []*ast.File) []Directive {
	var directives []Directive
	for _, file := range files {
		directives = append(directives, collect(position, file, parseOwn)...)
	}
	return directives
}

func collect(position func(token.Pos) token.Position, file *ast.File, parse func(comment string) (Directive, bool)) []Directive {
	var directives []Directive
	var lines *layout
	for _, group := range file.Comments {
		for _, comment := range group.List {
			d, ok := parse(comment.Text)
			if !ok {
				continue
			}
			if lines == nil {
				lines = newLayout(position, file)
			}
			at := position(comment.Pos())
			d.File, d.Line, d.Column = filepath.Base(at.Filename), at.Line, at.Column
			lines.cover(&d, group)
			directives = append(directives, d)
		}
	}
	return directives
}

func parseOwn(comment string) (Directive, bool) {
	text, ok := strings.CutPrefix(comment, "//")
	if !ok {
		return Directive{}, false
	}
	body, ok := strings.CutPrefix(strings.TrimLeft(text, " \t"), "resilvet:")
	if !ok {
		return Directive{}, false
	}
	verb, rest := cutWord(body)
	d := Directive{Verb: Verb(verb)}
	known := d.Verb == Ignore || d.Verb == Idempotent || d.Verb == FailOpen
	if !strings.HasPrefix(text, "resilvet:"+verb) {
		// With a space it is prose, unless it reads like a mistyped directive.
		d.Problem = "write //resilvet:" + verb + " with no space in it"
		return d, known
	}
	if d.Verb == Ignore {
		d.Rules, rest = cutList(rest)
	}
	d.Reason = reason(rest)
	switch {
	case !known:
		d.Problem = fmt.Sprintf("%q is not one of ignore, idempotent and failopen", verb)
	case d.Verb == Ignore && len(d.Rules) == 0:
		d.Problem = "name the rule to ignore, then give a reason"
	case d.Reason == "":
		d.Problem = "it needs a reason"
	}
	return d, true
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

// cutList takes the comma-separated names off the front of text.
func cutList(text string) (names []string, rest string) {
	for more := true; more; {
		var word string
		word, text = cutWord(text)
		names = append(names, strings.FieldsFunc(word, func(r rune) bool { return r == ',' })...)
		more = strings.HasSuffix(word, ",")
	}
	return names, text
}

// reason drops the separators that other linters have taught people to write.
func reason(text string) string {
	return strings.TrimSpace(strings.TrimLeft(text, " \t-/:"))
}
