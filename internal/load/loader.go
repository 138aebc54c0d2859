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

// Loader type-checks the packages of a Graph on demand. Of a package that nobody
// visits it checks only the declarations that other code leads to, each once.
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
	// ready is closed when whole or index is set; importers need not wait for the visit.
	ready chan struct{}
	whole *types.Package
	index *index
	// funcs holds, by name, a function that returns what Loader.Func does.
	funcs sync.Map

	// mu guards the rest, and is held while the imports' are taken.
	mu sync.Mutex
	// objects holds what has been checked of index.
	objects map[string]types.Object
	// imports stands for all of the package's imports, by name only.
	imports []*types.Package
	status  Status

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
		l.units[p] = &unit{ready: make(chan struct{}), done: make(chan struct{})}
	}
	return l
}

// Load waits for p's visit if it has one, and says how p has fared so far.
func (l *Loader) Load(p *Package) Status {
	u := l.begin(p)
	<-u.done
	u.mu.Lock()
	defer u.mu.Unlock()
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
		u.whole, u.status, published = pkg, status, true
		close(u.ready)
	}
	err := contain.Panic(func() {
		switch visit := l.plan(p); {
		case p.Path == "unsafe":
			publish(types.Unsafe, Status{})
		case len(p.Files) == 0 && p.Problem != "":
			publish(nil, Status{Err: errors.New(p.Problem), partial: true})
		case visit != nil || p.Problem != "":
			l.checkSource(p, publish, visit)
		default:
			if l.work(func() { u.index = l.index(p) }); u.index != nil {
				publish(nil, Status{})
			} else {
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

// inherit adds to s what an importer takes on from the status of p.
func (s *Status) inherit(p *Package, imported Status) {
	// An import that does not exist is its importer's fault.
	if imported.Err != nil && len(p.Files) > 0 {
		imported.Broken = append(slices.Clip(imported.Broken), p)
	}
	for _, broken := range imported.Broken {
		if !slices.Contains(s.Broken, broken) {
			s.Broken = append(slices.Clip(s.Broken), broken)
		}
	}
	// The standard library's API holds no C types.
	s.partial = s.partial || imported.partial && (!p.Standard || len(imported.Broken) > 0)
}

// work runs a job that waits for no other package.
func (l *Loader) work(job func()) {
	l.workers <- struct{}{}
	defer func() { <-l.workers }()
	job()
}
