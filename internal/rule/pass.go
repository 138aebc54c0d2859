package rule

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/resilvet/resilvet/internal/directive"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/trace"
)

// Pass is one rule's view of one package.
type Pass struct {
	*trace.Trace
	*Report
	rule *Rule
}

// Report collects what the rules find in one package.
type Report struct {
	Package  *ir.Package
	Library  ir.Library
	Settings *settings.Settings
	// Known holds the keys that imported packages have settled.
	Known func(key uint64) bool

	Occurrences []finding.Occurrence
	// Settled holds the keys that this package settles.
	Settled []uint64
	// Used holds the positions of the directives that took effect.
	Used  []finding.Position
	index map[occurrenceKey]int
}

type occurrenceKey struct {
	key  uint64
	call finding.Position
}

// Run applies a rule to what the engine saw.
func (r *Report) Run(rule *Rule, seen *trace.Trace) { rule.Check(&Pass{seen, r, rule}) }

// Fault is what a rule reports.
type Fault struct {
	Kind    string
	Message string
	// At lists where the fault is best shown. The first that lies in the package is taken.
	At []*trace.Path
	// Via is the call that suffers. Through, if set, is the part of it that tells one occurrence from another.
	Via, Through *trace.Path
	// Cause is where the fault would be mended; faults with one cause are one finding.
	// Shared names a cause that has no place in the user's code.
	Cause  *trace.Path
	Shared string
	// Kin, if set, is a place that makes one finding of faults with several causes. All places in one dependency count as one.
	Kin *trace.Path
	// Twin, if set, is a second such place. It joins the findings that causes and Kin have kept apart.
	Twin *trace.Path
	// Topic, if set, is a call that other rules may tell of, in any package. A Lesser fault gives way to theirs.
	Topic  *trace.Path
	Lesser bool
	// Key identifies the fault in every package that sees it. It is not reported
	// where an imported package has settled it, or has settled Broader.
	Key, Broader uint64
	Steps        []Step
	// Warning lowers the kind's usual severity.
	Warning  bool
	Repair   finding.RepairKind
	RepairAt *trace.Path
}

// Step is a place that helps to explain a fault. One with no path is left out.
type Step struct {
	At      *trace.Path
	Message string
}

// Key combines the places in the user's code that make a fault what it is.
func Key(places ...*trace.Path) uint64 {
	var key uint64
	for _, place := range places {
		key = trace.Mix(key, place.Own().Place())
	}
	return key
}

// Enabled reports whether a kind of this rule is switched on.
func (p *Pass) Enabled(kind string) bool {
	_, enabled := p.Settings.Level(p.rule.Name, kind, p.kind(kind).Strict, finding.Warning)
	return enabled
}

func (p *Pass) kind(name string) *Kind {
	return &p.rule.Kinds[slices.IndexFunc(p.rule.Kinds, func(k Kind) bool { return k.Name == name })]
}

func (p *Pass) qualified(kind string, key uint64) uint64 {
	return trace.MixText(trace.MixText(key, p.rule.Name), kind)
}

// Tell leaves a note for this rule in the packages that import this one.
func (p *Pass) Tell(note string, key uint64) { p.Settled = append(p.Settled, p.qualified(note, key)) }

// Told reports whether an imported package has left a note.
func (p *Pass) Told(note string, key uint64) bool { return p.Known(p.qualified(note, key)) }

// maxSteps bounds the path of one occurrence.
const maxSteps = 64

// Add reports a fault, unless it is switched off, suppressed or already settled.
func (p *Pass) Add(f Fault) {
	kind := p.kind(f.Kind)
	usual := kind.Severity
	if f.Warning {
		usual = finding.Warning
	}
	severity, enabled := p.Settings.Level(p.rule.Name, f.Kind, kind.Strict, usual)
	shown := p.place(append(f.At, f.Via))
	if !enabled || shown == nil || p.Told(f.Kind, f.Key) || f.Broader != 0 && p.Told(f.Kind, f.Broader) {
		return
	}
	call := cmp.Or(p.within(f.Through), p.within(f.Via), shown)
	steps := p.steps(f)
	if p.Directed(directive.Ignore, f.Kind, append(stepPaths(steps), shown)...) {
		return
	}
	p.Tell(f.Kind, f.Key)

	if p.index == nil {
		p.index = map[occurrenceKey]int{}
	}
	key := occurrenceKey{p.qualified(f.Kind, f.Key), Position(call)}
	i, seen := p.index[key]
	if !seen {
		i = len(p.Occurrences)
		p.index[key] = i
		o := finding.Occurrence{
			Rule: p.rule.Name, Kind: f.Kind, Severity: severity, Position: Position(shown), Call: Position(call),
			Message: f.Message, Cure: kind.Cure, Function: call.Site.Func.Symbol.String(), Callee: call.Callee(),
		}
		p.attribute(&o, f, shown)
		if f.Repair != "" && f.RepairAt != nil && p.within(f.RepairAt) == f.RepairAt {
			o.Repair = finding.Repair{Kind: f.Repair, At: Position(f.RepairAt)}
		}
		p.Occurrences = append(p.Occurrences, o)
	}
	o := &p.Occurrences[i]
	// Of the requests that one call of a dependency makes, the first are often a handshake.
	if seen && f.Via != nil && !f.Via.Site.Func.Own && o.Position == Position(shown) && o.Severity == severity {
		o.Message = f.Message
		p.attribute(o, f, shown)
	}
	for _, step := range steps {
		at := Position(step.At)
		if len(o.Path) < maxSteps && !slices.ContainsFunc(o.Path, func(s finding.Step) bool { return s.Position == at }) {
			o.Path = append(o.Path, finding.Step{Position: at, Message: step.Message})
		}
	}
}

// attribute says what causes an occurrence, and so which others make one finding with it.
func (p *Pass) attribute(o *finding.Occurrence, f Fault, shown *trace.Path) {
	home := p.Package.Path
	o.Cause, o.Group, o.Twin, o.Topic, o.Lesser = f.Shared, f.Shared, placeName(f.Twin), placeName(f.Topic), f.Lesser
	if cause := cmp.Or(f.Cause.Own(), shown); f.Shared == "" {
		symbol := cause.Site.Func.Symbol
		o.Cause, o.Group = symbol.String(), placeName(cmp.Or(f.Kin, cause))
		// What one dependency builds is one thing to its user.
		if f.Kin != nil && !f.Kin.Site.Func.Own {
			o.Group = f.Kin.Site.Func.Symbol.Package
		}
		if o.Afar = symbol.Package != home && !slices.ContainsFunc(f.At, p.Here) && !p.Here(f.Via); o.Afar {
			o.Message += "; the cause lies in " + symbol.Short()
			home = symbol.Package
			if f.Kin != nil && f.Kin.Site.Func.Own {
				home = f.Kin.Site.Func.Symbol.Package
			}
		}
	}
	if !p.rule.OneCure {
		o.Home = home
	}
}

// placeName identifies the end of a path; nil has no name.
func placeName(path *trace.Path) string {
	if path == nil {
		return ""
	}
	return strconv.FormatUint(path.Place(), 36)
}

// Position returns the innermost position of a path.
func Position(path *trace.Path) finding.Position {
	site := path.Site
	return finding.Position{Package: site.Func.Symbol.Package, File: site.Func.File, Line: int(site.Line), Column: int(site.Column)}
}

// within returns the innermost part of a path at which this package may be told of a fault.
func (r *Report) within(path *trace.Path) *trace.Path {
	for each := range path.Outward() {
		fn := each.Site.Func
		if fn.Symbol.Package == r.Package.Path && r.Package.Checks(fn.File, r.Settings.Generated) {
			return each
		}
	}
	return nil
}

// Here reports whether a path ends in this package's own code.
func (r *Report) Here(path *trace.Path) bool { return path != nil && r.within(path) == path.Own() }

// place prefers a path that ends in this package to one that only passes through it.
func (r *Report) place(paths []*trace.Path) *trace.Path {
	for _, path := range paths {
		if r.Here(path) {
			return path.Own()
		}
	}
	for _, path := range paths {
		if here := r.within(path); here != nil {
			return here
		}
	}
	return nil
}

// maxCallers bounds how many of the calls on the way to a fault are listed.
const maxCallers = 8

// steps returns the fault's own steps and then the calls that lead to it, all in the user's code.
func (r *Report) steps(f Fault) []Step {
	var steps, callers []Step
	for _, step := range f.Steps {
		if own := step.At.Own(); own != nil {
			steps = append(steps, Step{own, step.Message})
		}
	}
	serves := false
	for each := range f.Via.Own().Outward() {
		switch call := each.Call; {
		case !each.Site.Func.Own:
		case call == nil:
			callers = append(callers, Step{each, "the parts are put together here"})
		case serves && !slices.Contains(call.Params, ir.Request) && !slices.Contains(call.Params, ir.Writer):
			callers = append(callers, Step{each, "requests arrive through " + each.Callee()})
		default:
			callers = append(callers, Step{each, "calls " + each.Callee()})
		}
		serves = slices.Contains(each.Site.Func.Params, ir.Writer)
	}
	if len(callers) > maxCallers {
		callers = slices.Delete(callers, maxCallers/2, len(callers)-maxCallers/2)
	}
	slices.Reverse(callers)
	return append(steps, callers...)
}

func stepPaths(steps []Step) []*trace.Path {
	paths := make([]*trace.Path, len(steps))
	for i, step := range steps {
		paths[i] = step.At
	}
	return paths
}

// Directed reports whether a directive covers the end of any of the paths, and marks it as used.
func (p *Pass) Directed(verb directive.Verb, kind string, paths ...*trace.Path) bool {
	for _, path := range paths {
		if path == nil || !path.Site.Func.Own {
			continue
		}
		at := Position(path)
		for _, d := range p.Library.Package(at.Package).Directives {
			named := verb != directive.Ignore || slices.Contains(d.Rules, p.rule.Name) || slices.Contains(d.Rules, p.rule.Name+"/"+kind) || slices.Contains(d.Rules, "all")
			if d.Verb != verb || !named || !d.Covers(at.File, at.Line) {
				continue
			}
			if used := (finding.Position{Package: at.Package, File: d.File, Line: d.Line, Column: d.Column}); !slices.Contains(p.Used, used) {
				p.Used = append(p.Used, used)
			}
			return true
		}
	}
	return false
}

// Declared reports whether a directive covers any call along the paths.
func (p *Pass) Declared(verb directive.Verb, paths ...*trace.Path) bool {
	for _, path := range paths {
		if p.Directed(verb, "", slices.Collect(path.Outward())...) {
			return true
		}
	}
	return false
}
