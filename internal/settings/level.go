package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
)

// Switch is what a team states for a rule or a kind: On, Off or a severity.
type Switch string

// The switches that leave severity alone.
const (
	On  Switch = "on"
	Off Switch = "off"
)

// Level says whether a kind of finding is reported, and with what severity.
// What is stated for the kind outranks what is stated for its rule.
func (s *Settings) Level(rule, kind string, strict bool, usual finding.Severity) (finding.Severity, bool) {
	ofRule, ofKind := s.Rules[rule], s.Rules[rule+"/"+kind]
	severity := cmp.Or(ofKind.severity(), ofRule.severity(), usual)
	if ofKind != "" {
		return severity, ofKind != Off
	}
	return severity, ofRule != Off && (s.Strict || !strict)
}

func (w Switch) severity() finding.Severity {
	if w == On || w == Off {
		return ""
	}
	return finding.Severity(w)
}

// Select applies a list such as "notimeout,cascade/exceeds" or "all,-nojitter".
// A list that starts with a name turns off all that it does not name.
// names holds every rule and every "rule/kind".
func (s *Settings) Select(list string, names []string) error {
	stated := s.Rules
	s.Rules = map[string]Switch{}
	maps.Copy(s.Rules, stated)
	for i, item := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		name, off := strings.CutPrefix(item, "-")
		if name != "all" && !slices.Contains(names, name) {
			return unknownName(name, names)
		}
		for _, other := range names {
			rule, _, isKind := strings.Cut(other, "/")
			named := name == other || name == rule || name == "all"
			switch {
			case named && off, !named && !off && i == 0:
				s.Rules[other] = Off
			case !named:
			case isKind && name != other && stated[other] == "":
				delete(s.Rules, other) // a strict kind stays off until it is named
			case isKind && name != other:
				s.Rules[other] = stated[other]
			default:
				s.Rules[other] = cmp.Or(Switch(stated[other].severity()), Switch(stated[rule].severity()), On)
			}
		}
	}
	return nil
}

// unknownName lists the kinds of the rule that name starts with, or else the rules.
func unknownName(name string, names []string) error {
	rule, _, _ := strings.Cut(name, "/")
	near := slices.DeleteFunc(slices.Clone(names), func(known string) bool {
		if slices.Contains(names, rule) {
			return !strings.HasPrefix(known, rule+"/")
		}
		return strings.Contains(known, "/")
	})
	return fmt.Errorf("unknown rule or kind %q; choose from %s", name, strings.Join(near, ", "))
}
