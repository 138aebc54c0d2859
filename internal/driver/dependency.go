package driver

import (
	"sync"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/lower"
)

// dependency is a package that is summarised only if the engine asks about it.
type dependency struct {
	*load.Package
	loader *load.Loader
	once   sync.Once
	whole  *ir.Package
	err    error
}

func (d *dependency) summary() *ir.Package {
	d.once.Do(func() {
		d.err = d.loader.Whole(d.Package, func(src lower.Source) { d.whole = lower.Package(src) }).Err
	})
	return d.whole
}
