// Package finding is the one model behind every output format, baseline and gate.
package finding

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Severity says how certain a fault is.
type Severity string

const (
	// Warning marks code that may be meant that way.
	Warning Severity = "warning"
	// Error marks a certain fault.
	Error Severity = "error"
)

// Position is a place in source. File is a base name within Package until a
// driver resolves it, so that results do not depend on the checkout's path.
type Position struct {
	Package      string
	File         string
	Line, Column int
}

// Compare orders positions as a reader meets them.
func (p Position) Compare(q Position) int {
	return cmp.Or(cmp.Compare(p.Package, q.Package), cmp.Compare(p.File, q.File),
		cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// Step is one position on the path that shows a fault.
type Step struct {
	Position
	Message string
}

// RepairKind names a mechanical cure.
type RepairKind string

// The mechanical cures. Each comment says what Repair.At points to.
const (
	ClientTimeout   RepairKind = "client-timeout"   // the expression that builds an http.Client
	ServerTimeout   RepairKind = "server-timeout"   // the expression that builds an http.Server, or the call that serves
	AddUnit         RepairKind = "add-unit"         // the store or call that receives the bare number
	AddJitter       RepairKind = "add-jitter"       // the call to time.Sleep, time.After or time.NewTimer
	CancellableWait RepairKind = "cancellable-wait" // the call to time.Sleep
	PassContext     RepairKind = "pass-context"     // the call that builds or sends the request without the context
)

// Repair asks for a mechanical cure; the zero value asks for none.
type Repair struct {
	Kind RepairKind
	At   Position
}

// Occurrence is one fault reached through one call. It is the unit of
// suppression, baselines and the gate.
type Occurrence struct {
	Rule, Kind string
	Severity   Severity
	// Position is where the fault is shown, always in the analysed package.
	Position Position
	// Call is the line of the analysed package that reaches the fault.
	Call          Position
	Message, Cure string
	Path          []Step
	// Cause, Function and Callee are symbols, with no file or line.
	Cause, Function, Callee string
	// Group is equal for the occurrences of one cause. Those in one package make one finding, and so do those with one Home.
	Group, Home string
	// Twin, if set, is equal for occurrences in one package that one edit would mend, whatever their Group.
	Twin string
	// Topic, if set, is equal for occurrences that tell of one call in different ways. A Lesser one is left out where another tells of it.
	Topic  string
	Lesser bool
	// Afar is set when Position only brings together parts that lie in other packages.
	Afar   bool
	Repair Repair
}

// Finding is what a reader sees: one cause, with every call that it affects.
type Finding struct {
	// Occurrence is the first of Occurrences.
	Occurrence
	// Related is the paths of all occurrences, each position once.
	Related     []Step
	Occurrences []Occurrence
}

// Compare orders occurrences by where they are shown.
func Compare(a, b Occurrence) int {
	return cmp.Or(a.Position.Compare(b.Position), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Kind, b.Kind),
		a.Call.Compare(b.Call), cmp.Compare(a.Message, b.Message))
}

// Group folds occurrences into one finding per cause, in reading order.
func Group(occurrences []Occurrence) []Finding {
	type cause struct{ rule, kind, group, home string }
	type place struct {
		rule, kind, about string
		Position
	}
	type line struct {
		finding   int
		pkg, file string
		line      int
	}
	var findings []Finding
	index, twins := map[cause]int{}, map[cause]int{}
	places := map[place]int{}
	listed := map[line]bool{}
	for _, o := range slices.SortedStableFunc(slices.Values(withoutLesser(occurrences)), nearestFirst) {
		key, local := cause{o.Rule, o.Kind, o.Group, o.Home}, cause{o.Rule, o.Kind, o.Group, o.Position.Package}
		i, found := index[key]
		if !found {
			i, found = index[local]
		}
		twin := cause{o.Rule, o.Kind, o.Twin, o.Position.Package}
		if !found && o.Twin != "" {
			i, found = twins[twin]
		}
		// At one place, the causes of one package are one to a reader, and so are those that read the same.
		here := place{o.Rule, o.Kind, o.Message, o.Position}
		if o.Home != "" {
			here.about = o.causePackage()
		}
		if !found {
			i, found = places[here]
		}
		if !found {
			i = len(findings)
			findings = append(findings, Finding{Occurrence: o})
			listed[line{i, o.Position.Package, o.Position.File, o.Position.Line}] = true
		}
		index[key], twins[twin], places[here] = i, i, i
		f := &findings[i]
		f.Occurrences = append(f.Occurrences, o)
		if o.Severity == Error {
			f.Severity = Error
		}
		for _, step := range append(slices.Clip(o.Path), Step{o.Position, "also here"}) {
			if at := (line{i, step.Package, step.File, step.Line}); !listed[at] {
				listed[at] = true
				f.Related = append(f.Related, step)
			}
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return Compare(a.Occurrence, b.Occurrence) })
	return findings
}

func (o *Occurrence) causePackage() string {
	dir, symbol := path.Split(o.Cause)
	name, _, _ := strings.Cut(symbol, ".")
	return dir + name
}

func withoutLesser(occurrences []Occurrence) []Occurrence {
	told := map[string]bool{}
	for _, o := range occurrences {
		if o.Topic != "" && !o.Lesser {
			told[o.Topic] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(occurrences), func(o Occurrence) bool { return o.Lesser && told[o.Topic] })
}

// nearestFirst has a finding shown beside its cause, if any occurrence is.
func nearestFirst(a, b Occurrence) int {
	switch {
	case a.Afar == b.Afar:
		return Compare(a, b)
	case a.Afar:
		return 1
	}
	return -1
}
