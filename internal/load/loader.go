package load

import (
	"context"
	"errors"
	"go/token"
	"go/types"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/resilvet/resilvet/internal/contain"
	"github.com/resilvet/resilvet/internal/lower"
)

// Loader type-checks the packages of a Graph on demand, each once. A package
// that nobody visits is checked from its outline, and only the imports that
// its declarations mention are loaded for it.
type Loader struct {
	ctx   context.Context
	graph *Graph
	plan  Plan
	fset  *token.FileSet
	units map[*Package]*unit
	// workers bounds how much syntax is in memory at a time.
	workers chan struct{}
	// sums holds what Content saw, by file name.
	sums   sync.Map
	edited atomic.Bool
	// indexes holds a *fileIndex for each file that a declaration was wanted from.
	indexes sync.Map
}

// A Plan returns the function that wants a package with its bodies, or nil if
// none does. It is asked once, and may wait for the package's imports to load.
// The function is called only if the package is sound.
type Plan func(*Package) (visit func(lower.Source))

// Status says how the loading of a package went.
type Status struct {
	// Err is why the package cannot be analysed.
	Err error
	// Broken holds the packages that it needs, directly or not, and that have an Err.
	Broken []*Package
	// partial is set when some of the package's types may be invalid.
	partial bool
}

// unit is the state of one package.
type unit struct {
	start sync.Once
	// typed is closed when types and status are final; importers need not wait for the visit.
	typed  chan struct{}
	types  *types.Package
	status Status
	// outlined is set if the positions in types are within outlines.
	outlined bool
	// done is closed when the visit is over.
	done     chan struct{}
	visitErr error
}

// NewLoader returns a Loader that has checked nothing yet.
func NewLoader(ctx context.Context, g *Graph, plan Plan) *Loader {
	l := &Loader{
		ctx: ctx, graph: g, plan: plan, fset: token.NewFileSet(),
		units:   make(map[*Package]*unit, len(g.Packages)),
		workers: make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	for _, p := range g.Packages {
		l.units[p] = &unit{typed: make(chan struct{}), done: make(chan struct{})}
	}
	return l
}

// Load checks p, and waits for its visit if it has one.
func (l *Loader) Load(p *Package) Status {
	u := l.begin(p)
	<-u.done
	status := u.status
	if status.Err == nil {
		status.Err = u.visitErr
	}
	return status
}

func (l *Loader) begin(p *Package) *unit {
	u := l.units[p]
	u.start.Do(func() { go l.load(p, u) })
	return u
}

func (l *Loader) load(p *Package, u *unit) {
	defer close(u.done)
	published := false
	publish := func(pkg *types.Package, status Status) {
		u.types, u.status, published = pkg, status, true
		close(u.typed)
	}
	err := contain.Panic(func() {
		switch visit := l.plan(p); {
		case p.Path == "unsafe":
			publish(types.Unsafe, Status{})
		case len(p.Files) == 0 && p.Problem != "":
			publish(nil, Status{Err: errors.New(p.Problem), partial: true})
		case visit != nil:
			l.checkSource(p, publish, visit)
		default:
			if pkg, status := l.checkOutline(p); status.Err == nil {
				u.outlined = true
				publish(pkg, status)
			} else {
				// Only the source gives errors their true positions.
				l.checkSource(p, publish, nil)
			}
		}
	})
	if published {
		u.visitErr = err
	} else {
		publish(nil, Status{Err: err, partial: true})
	}
}

// await loads imports in parallel, and returns what their importer inherits from them.
func (l *Loader) await(imports []*Package) Status {
	for _, p := range imports {
		l.begin(p)
	}
	var status Status
	for _, p := range imports {
		u := l.units[p]
		<-u.typed
		imported := u.status
		// An import that does not exist is its importer's fault.
		if imported.Err != nil && len(p.Files) > 0 {
			imported.Broken = append(slices.Clip(imported.Broken), p)
		}
		for _, broken := range imported.Broken {
			if !slices.Contains(status.Broken, broken) {
				status.Broken = append(status.Broken, broken)
			}
		}
		// The standard library's API holds no C types.
		status.partial = status.partial || imported.partial && (!p.Standard || len(imported.Broken) > 0)
	}
	return status
}

// work runs a job that waits for no other package.
func (l *Loader) work(job func()) {
	l.workers <- struct{}{}
	defer func() { <-l.workers }()
	job()
}
