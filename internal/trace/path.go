// Package trace is what the engine saw in one package: remote calls, with the
// deadlines, retries and goroutines around them. The rules and the map are
// queries over it.
package trace

import (
	"iter"
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
)

// Path is a position and the calls that led to it.
type Path struct {
	Parent *Path
	Site   ir.Site
	// Call is what is called here, if anything.
	Call *ir.Call
	// ID is equal for paths through the same positions.
	ID uint64
}

// Extend returns the path to site, within the function that p calls. p may be nil.
func (p *Path) Extend(site ir.Site, call *ir.Call) *Path {
	id := uint64(0)
	if p != nil {
		id = p.ID
	}
	id = Mix(id^site.Func.FileID, uint64(site.Line)<<32|uint64(site.Column))
	return &Path{Parent: p, Site: site, Call: call, ID: id}
}

// Declaration returns the path to where a function begins.
func Declaration(fn *ir.Func) *Path {
	return (*Path)(nil).Extend(ir.Site{Func: fn, Line: fn.Line, Column: fn.Column}, nil)
}

// Outward yields p and then each call that led to it.
func (p *Path) Outward() iter.Seq[*Path] {
	return func(yield func(*Path) bool) {
		for ; p != nil && yield(p); p = p.Parent {
		}
	}
}

// In returns the innermost part of p that lies in a package, or nil.
func (p *Path) In(pkg string) *Path {
	for p != nil && p.Site.Func.Symbol.Package != pkg {
		p = p.Parent
	}
	return p
}

// Own returns the innermost part of p that lies in the user's code, or nil.
func (p *Path) Own() *Path {
	for p != nil && !p.Site.Func.Own {
		p = p.Parent
	}
	return p
}

// Passes reports whether some part of p lies in a function, or in a closure within it.
func (p *Path) Passes(function ir.Symbol) bool {
	return p != nil && (p.Site.Func.Symbol == function || p.Parent.Passes(function))
}

// InDependencyGivenContext reports whether p ends in a dependency, to which the user's call has passed a context.
func (p *Path) InDependencyGivenContext() bool {
	own := p.Own()
	return own != nil && own != p && own.Call != nil && slices.Contains(own.Call.Params, ir.Context)
}

// Root returns the outermost part of p.
func (p *Path) Root() *Path {
	for p != nil && p.Parent != nil {
		p = p.Parent
	}
	return p
}

// Beside returns the part of p that is in the same call of a function as q, or nil.
func (p *Path) Beside(q *Path) *Path {
	for p != nil && q != nil && !(p.Site.Func == q.Site.Func && Same(p.Parent, q.Parent)) {
		p = p.Parent
	}
	return p
}

// Same reports whether two paths lead through the same positions.
func Same(p, q *Path) bool { return p == q || p != nil && q != nil && p.ID == q.ID }

// Place identifies the position alone, whatever led to it.
func (p *Path) Place() uint64 {
	if p == nil {
		return 0
	}
	return Mix(p.Site.Func.FileID, uint64(p.Site.Line)<<32|uint64(p.Site.Column))
}

// Callee names what is called at p, for a reader.
func (p *Path) Callee() string {
	switch {
	case p == nil || p.Call == nil:
		return ""
	case p.Call.Mode == ir.Dynamic:
		return "a func value"
	}
	return p.Call.Func.Short()
}

// Mix folds n into a hash that is the same in every run.
func Mix(hash, n uint64) uint64 {
	hash = (hash ^ n) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29 + 1
}

// MixText folds text into a hash.
func MixText(hash uint64, text string) uint64 {
	for i := range len(text) {
		hash = (hash ^ uint64(text[i])) * 0x100000001b3
	}
	return Mix(hash, uint64(len(text)))
}
