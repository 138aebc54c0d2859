package suppress

import (
	"fmt"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/directive"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/source"
)

var (
	malformed = rule.Kind{
		Name: "malformed", Severity: finding.Warning,
		Reported: "A `//resilvet:` comment with no reason, an unknown verb or rule, or no code below it.",
		Clean:    "Prose that mentions a directive.",
		Cure:     "write //resilvet:ignore rule reason, //resilvet:idempotent reason or //resilvet:failopen reason",
	}
	unused = rule.Kind{
		Name: "unused", Severity: finding.Warning,
		Reported: "A `//resilvet:ignore` that suppresses nothing, on a run over the whole module.",
		Clean:    "One that names a rule or kind that is off; any run over part of the module, or with a package that failed.",
		Cure:     "delete it; if it is there for a strict kind, name that kind as rule/kind",
	}
)

// Rule describes the findings of Audit. It has no Check: only a run that sees every package can make them.
var Rule = &rule.Rule{
	Name:  "directive",
	Title: "A resilvet directive has no effect.",
	Text: "A malformed directive leaves its author sure of something that is not so, and one left behind after a fix " +
		"hides the next fault on its lines. Only the `resilvet` command reports these; `go vet` and golangci-lint do not.",
	Bad: `package poll

import "net/http"

func Wait(url string) (*http.Response, error) {
	//resilvet:ignore notimeout
	return http.Get(url)
}
`,
	Good: `package poll

import "net/http"

func Wait(url string) (*http.Response, error) {
	//resilvet:ignore notimeout a long poll, ended by the supervisor
	return http.Get(url)
}
`,
	Kinds: []rule.Kind{malformed, unused},
}

// Audit returns an occurrence for each directive that has no effect. It can
// tell that one is unused only if whole is set: every package was analysed.
func Audit(directives []driver.Directive, rules []*rule.Rule, s *settings.Settings, files *source.Files, whole bool) []finding.Occurrence {
	reported := map[string]bool{}
	for _, r := range rules {
		for _, kind := range r.Kinds {
			_, on := s.Level(r.Name, kind.Name, kind.Strict, kind.Severity)
			reported[r.Name+"/"+kind.Name] = on
			reported[r.Name] = reported[r.Name] || on
		}
	}
	var occurrences []finding.Occurrence
	report := func(d driver.Directive, kind rule.Kind, why string) {
		at := d.Position
		severity, on := s.Level(Rule.Name, kind.Name, kind.Strict, kind.Severity)
		if !on || s.Excludes(at.File) || !s.Generated && source.Generated(files.Syntax(at.File).File) {
			return
		}
		occurrences = append(occurrences, finding.Occurrence{
			Rule: Rule.Name, Kind: kind.Name, Severity: severity, Position: at, Call: at,
			Message: "this directive has no effect: " + why, Cure: kind.Cure,
			Cause: Text(d.Directive), Group: fmt.Sprint(at),
		})
	}
	for _, d := range directives {
		unknown := slices.IndexFunc(d.Rules, func(name string) bool { _, known := reported[name]; return !known })
		switch {
		case d.Problem != "":
			report(d, malformed, d.Problem)
		case d.Verb != directive.Ignore:
		case unknown >= 0:
			report(d, malformed, fmt.Sprintf("no rule or kind is named %q", d.Rules[unknown]))
		case whole && !d.Used && !slices.ContainsFunc(d.Rules, func(name string) bool { return !reported[name] }):
			report(d, unused, "it matches no finding of "+strings.Join(d.Rules, " or "))
		}
	}
	return occurrences
}

// Text spells a directive in its usual form.
func Text(d directive.Directive) string {
	prefix := "//resilvet:"
	if d.Verb == directive.NoLint || d.Verb == directive.LintIgnore || d.Verb == directive.LintFileIgnore {
		prefix = "//"
	}
	return strings.Join(strings.Fields(prefix+string(d.Verb)+" "+strings.Join(d.Rules, ",")+" "+d.Reason), " ")
}
