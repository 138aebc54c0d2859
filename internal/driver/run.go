package driver

import (
	"context"
	"encoding/json"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/resilvet/resilvet/internal/cache"
	"github.com/resilvet/resilvet/internal/gcpace"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/settings"
)

// run is the state of one call of Run.
type run struct {
	Request
	graph  *load.Graph
	loader *load.Loader
	cache  *cache.Cache
	// config is the digest of the rules and settings.
	config cache.Key
	nodes  map[*load.Package]*node
	// byPath has several nodes for a package that is rebuilt for tests.
	byPath map[string][]*node
	// own holds the nodes of the user's code, by path.
	own []*node
	// workers bounds how many packages are analysed at a time.
	workers chan struct{}
}

// Run analyses the packages that req names. The error is for what stops the
// whole run; a package that cannot be analysed is one of the result's Failures.
func Run(ctx context.Context, req Request) (*Result, error) {
	gcpace.Start()
	r, err := start(ctx, req)
	if req.Original != nil && req.Copy == nil {
		req.Original.publish(r)
	}
	if err != nil {
		return nil, err
	}
	if err := r.analyseAll(ctx); err != nil {
		return nil, err
	}
	return r.result(), nil
}

func start(ctx context.Context, req Request) (*run, error) {
	if req.Settings == nil {
		req.Settings = settings.Default()
	}
	r := &run{Request: req, workers: make(chan struct{}, runtime.GOMAXPROCS(0))}
	var wg sync.WaitGroup
	wg.Go(func() { r.cache = cache.Open(req.getenv(cache.Variable)) })
	loader, err := r.newLoader(ctx)
	wg.Wait()
	if err != nil {
		return nil, err
	}
	if r.config, err = req.key(); err != nil {
		return nil, err
	}
	r.graph, r.loader = loader.Graph(), loader
	r.link()
	return r, nil
}

func (r *run) newLoader(ctx context.Context) (*load.Loader, error) {
	if r.Copy != nil {
		if loader, err := r.Original.loaderOf(ctx, *r.Copy, r.plan); loader != nil || err != nil {
			return loader, err
		}
	}
	// A copy is of an older revision, which may lack some of what the patterns name.
	graph, err := load.List(ctx, load.Config{Dir: r.Dir, Env: r.Env, Tags: r.Tags, Tests: r.Settings.Tests, Lenient: r.Copy != nil}, r.Patterns)
	if err != nil {
		return nil, err
	}
	return load.NewLoader(ctx, graph, r.plan), nil
}

func (r *run) analyseAll(ctx context.Context) error {
	var (
		wg       sync.WaitGroup
		mu       sync.Mutex
		finished int
	)
	for _, n := range r.own {
		wg.Go(func() {
			r.summarise(n)
			r.analyse(ctx, n)
			close(n.own.done)
			if r.Progress != nil {
				mu.Lock()
				defer mu.Unlock()
				finished++
				r.Progress(finished, len(r.own))
			}
		})
	}
	wg.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, n := range r.nodes {
		// A copy reads few summaries, and would replace the original's many.
		if n.dependency != nil && r.Copy == nil {
			r.saveDependency(n)
		}
	}
	r.cache.Trim()
	return nil
}

// keep caches an entry, unless a file was edited under the run.
func keep[T any](r *run, key cache.Key, entry *T) {
	if !r.loader.Edited() {
		cache.Put(r.cache, key, entry)
	}
}

func (req Request) getenv(name string) string {
	for _, assignment := range slices.Backward(req.Env) {
		if value, ok := strings.CutPrefix(assignment, name+"="); ok {
			return value
		}
	}
	return os.Getenv(name)
}

// key digests what the analysis takes from req. JSON leaves out the settings that bear only on display.
func (req Request) key() (cache.Key, error) {
	stated, err := json.Marshal(req.Settings)
	parts := []string{string(stated)}
	for _, rule := range req.Rules {
		parts = append(parts, rule.Name)
	}
	if req.Survey {
		parts = append(parts, "(survey)")
	}
	return cache.KeyOf(parts), err
}
