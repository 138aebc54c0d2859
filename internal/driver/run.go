package driver

import (
	"context"
	"runtime"
	"sync"

	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/contain"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/lower"
	"github.com/resilvet/resilvet/internal/settings"
)

// run is the state of one call of Run.
type run struct {
	Request
	loader *load.Loader
	own    map[*load.Package]*ownPackage
	deps   map[*load.Package]*dependency
	// workers bounds how many packages are analysed at a time.
	workers chan struct{}
}

// ownPackage is a package of the user's code. Its fields are final once done is closed.
type ownPackage struct {
	*load.Package
	done    chan struct{}
	summary *ir.Package
	outcome check.Outcome
	err     error
	broken  []*load.Package
}

// Run analyses the packages that req names. The error is for what stops the
// whole run; a package that cannot be analysed is one of the result's Failures.
func Run(ctx context.Context, req Request) (*Result, error) {
	if req.Settings == nil {
		req.Settings = settings.Default()
	}
	graph, err := load.List(ctx, load.Config{Dir: req.Dir, Env: req.Env, Tags: req.Tags, Tests: req.Settings.Tests}, req.Patterns)
	if err != nil {
		return nil, err
	}
	r := &run{
		Request: req,
		loader:  load.NewLoader(ctx, graph),
		own:     map[*load.Package]*ownPackage{},
		deps:    map[*load.Package]*dependency{},
		workers: make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	for _, p := range graph.Packages {
		switch {
		case p.Own:
			own := &ownPackage{Package: p, done: make(chan struct{})}
			r.own[p] = own
			r.loader.Visit(p, func(src lower.Source) {
				src.Tests = req.Settings.Tests
				own.summary = lower.Package(src)
			})
		case !p.Standard && check.Summarised(p.Path):
			r.deps[p] = &dependency{Package: p, loader: r.loader}
		}
	}
	var (
		wg       sync.WaitGroup
		mu       sync.Mutex
		finished int
	)
	for _, p := range r.own {
		wg.Go(func() {
			r.analyse(ctx, p)
			close(p.done)
			if req.Progress != nil {
				mu.Lock()
				defer mu.Unlock()
				finished++
				req.Progress(finished, len(r.own))
			}
		})
	}
	wg.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return r.result(graph), nil
}

func (r *run) analyse(ctx context.Context, p *ownPackage) {
	status := r.loader.Load(p.Package)
	p.err, p.broken = status.Err, status.Broken
	for _, imported := range p.Imports {
		if own := r.own[imported]; own != nil {
			<-own.done
		}
	}
	if p.err != nil || p.summary == nil || ctx.Err() != nil {
		return
	}
	r.workers <- struct{}{}
	defer func() { <-r.workers }()
	library := r.library(p)
	p.err = contain.Panic(func() {
		p.outcome = check.Package(check.Input{Package: p.summary, Library: library, Imported: library.notes(), Rules: r.Rules, Settings: r.Settings})
	})
	if p.err == nil {
		library.locate(&p.outcome)
	}
}
