package load

import (
	"go/types"
	"sync"

	"github.com/resilvet/resilvet/internal/contain"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/lower"
)

type declarations struct {
	once    sync.Once
	summary *ir.Package
	status  Status
}

func (l *Loader) whole(p *Package) (*ir.Package, Status) {
	d := &l.units[p].declarations
	d.once.Do(func() {
		d.summary = &ir.Package{}
		if err := contain.Panic(func() {
			l.checkSource(p, func(_ *types.Package, s Status) { d.status = s }, func(src lower.Source) { d.summary = lower.Package(src) })
		}); err != nil {
			d.status.Err = err
		}
	})
	return d.summary, d.status
}

// Func summarises one function, method or variable of a dependency.
func (l *Loader) Func(p *Package, name string) (*ir.Func, Status) {
	summary, status := l.whole(p)
	return summary.Funcs[name], status
}

// Type summarises one type of a dependency.
func (l *Loader) Type(p *Package, name string) (*ir.Type, Status) {
	summary, status := l.whole(p)
	return summary.Types[name], status
}
