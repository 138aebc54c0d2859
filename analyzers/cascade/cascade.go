// Package cascade reports work that is given more time than its caller will wait.
package cascade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	uses := clientUses(p)
	checked := map[*trace.Deadline]bool{}
	for _, call := range p.Calls {
		if call.Probe != nil || call.Local {
			continue
		}
		for deadline := range call.Context.Deadline.Outward() {
			checked[deadline] = true
			checkDeadline(p, deadline, call, uses)
		}
		checkDropped(p, call)
	}
	for _, deadline := range p.Deadlines {
		if !checked[deadline] && (deadline.Carried || deadline.Awaited || deadline.Kind == trace.HandlerTimeout) && deadline.Kind != trace.ClientTimeout && deadline.Kind != trace.DialTimeout {
			checkDeadline(p, deadline, nil, uses)
		}
	}
	checkRetries(p)
	checkSums(p)
}

// upstream returns the known deadline that ends first among those around d.
func upstream(d *trace.Deadline) *trace.Deadline { return trace.Sooner(d.Outer.Tightest(), d.Write) }

// chosen reports whether the team set a deadline, and not a library.
func chosen(d *trace.Deadline) bool { return d.Own() || d.Kind == trace.InboundSetting }

// checkDeadline compares a deadline with its upstream. Call is nil if none is in sight.
func checkDeadline(p *rule.Pass, d *trace.Deadline, call *trace.Call, uses clientIndex) {
	up := upstream(d)
	if up == nil || d.State != trace.Known || d.Derived || up.Derived || !d.Own() || !chosen(up) || d.At.Place() == up.At.Place() && d.Written.Place() == up.Written.Place() {
		return
	}
	// go-redis keeps to its own timeouts on the wire, whatever the context says.
	if call != nil && call.Protocol == trace.Cache && d.Kind == trace.ClientTimeout && up.Kind != trace.WriteTimeout {
		return
	}
	f := rule.Fault{
		At: []*trace.Path{d.Set, d.Written, up.At}, Via: d.At, Through: up.At, Cause: d.Set, Key: rule.Key(d.Set, d.Written, up.At, up.Set),
		Steps: append(rule.DeadlineSteps(up), rule.DeadlineSteps(d)...),
	}
	// All that is too long for one context is mended by giving it more time.
	if up.Kind == trace.ContextDeadline {
		f.Twin = up.At.Own()
	}
	if call != nil {
		f.Via = call.At
		f.Steps = append(f.Steps, rule.Step{At: call.At, Message: call.String() + " is made here"})
	}
	switch outer := d.Outer.Tightest(); {
	case d.Min < up.Max:
		if share := float64(d.Min) / float64(up.Max); share > p.Settings.HopRatio {
			f.Kind = "hop"
			f.Message = fmt.Sprintf("%s takes %.0f%% of %s above it, and the budget is %.0f%%", rule.Deadline(d), 100*share, rule.Deadline(up), 100*p.Settings.HopRatio)
			p.Add(f)
		}
		return
	case up.Kind == trace.WriteTimeout && outer != nil && outer.Own() && outer.Kind == trace.ContextDeadline:
		// The deadline around it is too long already, and is the one to shorten.
		return
	case up.Kind == trace.WriteTimeout && mayEndSooner(d):
		return
	case up.Kind != trace.WriteTimeout && (oneSetting(d, up) || shortenedOnPurpose(d, up) || call != nil && uses.backstop(p, d, up, call)):
		f.Kind = "backstop"
	default:
		f.Kind = "exceeds"
	}
	relation := "is longer than"
	if d.Min == up.Max {
		relation = "is as long as"
	}
	inner, set := rule.Deadline(d), d.Set.Own()
	if d.Kind == trace.ContextDeadline {
		set = d.At.Own()
	}
	if set != nil && !p.Here(set) && p.Here(up.At) {
		inner += " in " + set.Site.Func.Symbol.Short()
	}
	f.Message = fmt.Sprintf("%s %s %s above it, so on this path it can never be the one that fires", inner, relation, rule.Deadline(up))
	if up.Kind == trace.WriteTimeout {
		f.Message = fmt.Sprintf("%s %s the server's %s WriteTimeout, so the work goes on after the response is lost", rule.Deadline(d), relation, rule.Duration(up.Max))
	}
	p.Add(f)
}

// mayEndSooner reports whether a deadline of unknown length lies around d.
func mayEndSooner(d *trace.Deadline) bool {
	for outer := range d.Outer.Outward() {
		if outer.State != trace.Known {
			return true
		}
	}
	return false
}

// shortenedOnPurpose reports whether an example gives a call less time than the default of the library that it shows.
func shortenedOnPurpose(d, up *trace.Deadline) bool {
	inExample := func(at *trace.Path) bool {
		_, dirs, _ := strings.Cut(at.Site.Func.Symbol.Package, "/")
		return slices.ContainsFunc(strings.Split(dirs, "/"), func(dir string) bool { return dir == "example" || dir == "examples" })
	}
	return up.At.Own() != nil && d.Set.Own() != nil && inExample(up.At.Own()) && !inExample(d.Set.Own())
}

// oneSetting reports whether two deadlines are equal on purpose: they are read from one variable, or the inner is a setting of a dependency's client.
func oneSetting(d, up *trace.Deadline) bool {
	oneVariable := d.Written != nil && d.Written.Place() == up.Written.Place()
	call := d.At.Own()
	clientSetting := d.Kind == trace.ContextDeadline && call != d.At && d.Set.Own().Beside(call) == nil
	return d.Min == up.Max && (oneVariable || clientSetting)
}

// clientIndex holds, for each client, the calls that can run into its own timeout.
type clientIndex map[uint64][]*trace.Call

func ownTimeout(d *trace.Deadline) bool {
	return d != nil && (d.Kind == trace.ClientTimeout || d.Kind == trace.DialTimeout || d.Kind == trace.ContextDeadline && d.Set != nil && d.Set.Site.Func != d.At.Site.Func)
}

func clientUses(p *rule.Pass) clientIndex {
	uses := clientIndex{}
	for _, call := range p.Calls {
		for d := range call.Context.Deadline.Outward() {
			if up := upstream(d); !ownTimeout(d) || d.State != trace.Known || up != nil && up.Max < d.Min {
				continue
			}
			client := rule.Key(d.Set)
			uses[client] = append(uses[client], call)
			// An importer that uses the client elsewhere needs to know that this call does too, or that the client has several uses.
			if first := uses[client][0]; call.Context.Origin.Endless() || d.Outer != nil || first.At.Root().Site.Func != call.At.Root().Site.Func {
				p.Tell("serves", client)
			}
		}
	}
	return uses
}

// backstop reports whether a client's timeout is there for other calls, or repeats the deadline on purpose.
func (uses clientIndex) backstop(p *rule.Pass, d, up *trace.Deadline, call *trace.Call) bool {
	if !ownTimeout(d) {
		return false
	}
	sameFunction := func(a, b *trace.Path) bool {
		a, b = a.Own(), b.Own()
		return a != nil && b != nil && a.Site.Func.Symbol == b.Site.Func.Symbol
	}
	// A default from another package that happens to be equal is there for that package's other callers.
	elsewhere := d.Set.Own() != nil && up.At.Own() != nil && d.Set.Own().Site.Func.Symbol.Package != up.At.Own().Site.Func.Symbol.Package
	if d.Min == up.Max && (elsewhere || sameFunction(d.Set, up.At) || sameFunction(d.Written, up.At) || sameFunction(d.At, up.At)) {
		return true
	}
	// A function that builds a client, tries it and returns it leaves it to other calls.
	if built := d.Set.Beside(up.At); built != nil && d.Kind == trace.ClientTimeout && slices.Contains(built.Site.Func.Results, ir.Pointer) && built.Site.Func != d.Set.Site.Func {
		return true
	}
	for _, other := range uses[rule.Key(d.Set)] {
		if !partOf(other.At, call.At) {
			return true
		}
	}
	return p.Told("serves", rule.Key(d.Set))
}

// partOf reports whether inner is the end of path: the same call, seen from nearer by.
func partOf(inner, path *trace.Path) bool {
	for ; inner != nil && path != nil; inner, path = inner.Parent, path.Parent {
		if inner.Place() != path.Place() {
			return false
		}
	}
	return inner == nil
}

func checkDropped(p *rule.Pass, call *trace.Call) {
	up := call.AtHand
	if up == nil || call.Stream || call.Unsure || call.Client == nil && call.Protocol != trace.GRPC || covered(call, up) {
		return
	}
	origin := call.Context.At
	f := rule.Fault{
		Kind: "dropped", At: []*trace.Path{origin, call.At}, Via: call.At, Cause: origin, Twin: call.At.Own(), Topic: call.At.Own(), Key: rule.Key(call.At, origin),
		Message: fmt.Sprintf("%s does not carry %s that its caller works under, so it goes on after the caller has given up", call, rule.Deadline(up)),
		Steps: append(rule.DeadlineSteps(up),
			rule.Step{At: origin, Message: "the deadline is left behind here"}, rule.Step{At: call.At, Message: call.String() + " is made here"}),
		Repair: finding.PassContext, RepairAt: origin,
	}
	// Functions that take no context cannot be mended one by one: it must be passed down from where it is.
	if own := origin.Own(); own != nil && !atHandIn(own.Site.Func, up) {
		f.Kin = up.At
	} else if sender := call.At.Own(); sender != nil {
		f.Kin = trace.Declaration(sender.Site.Func)
	}
	// A dependency that is given the context, and leaves it behind, is not cured by passing it on.
	if origin.InDependencyGivenContext() {
		f.Kin, f.Warning = origin, true
		f.Message += "; " + origin.Site.Func.Symbol.Short() + " leaves it behind"
	}
	p.Add(f)
}

// atHandIn reports whether a function has the means to pass on a deadline.
func atHandIn(fn *ir.Func, d *trace.Deadline) bool {
	return fn.Symbol == d.At.Site.Func.Symbol || slices.Contains(fn.Params, ir.Context) || slices.Contains(fn.Params, ir.Request)
}

// covered reports whether a call that drops a deadline may end before it all the same.
func covered(call *trace.Call, up *trace.Deadline) bool {
	shorter := func(limit trace.Limit) bool {
		return limit.State != trace.None && (limit.State != trace.Known || up.State != trace.Known || limit.Max < up.Max)
	}
	for d := range call.Context.Deadline.Outward() {
		if shorter(d.Limit) || call.Context.Origin == trace.Detached && d.Kind == trace.ContextDeadline {
			return true
		}
	}
	return call.Context.Watched(call.Routine) || call.Client != nil && shorter(call.Client.Header)
}
