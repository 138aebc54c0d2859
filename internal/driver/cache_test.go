package driver

import (
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/lower"
	"github.com/resilvet/resilvet/internal/packed"
	"github.com/resilvet/resilvet/internal/settings"
)

var (
	seed  = flag.Uint64("seed", 1, "seed of the random edits")
	edits = flag.Int("edits", 30, "number of random edits")
)

func cached(dir, cache string) Request {
	return Request{Dir: dir, Env: []string{"RESILVET_CACHE=" + cache}}
}

func (p *program) uncached(t *testing.T) string {
	return render(p.dir, mustRun(t, Request{Dir: p.dir}))
}

// eager is uncached, with every dependency summarised whole beforehand.
func (p *program) eager(t *testing.T) string {
	r, err := start(t.Context(), complete(Request{Dir: p.dir}))
	must(t, err)
	loader := load.NewLoader(t.Context(), r.graph, func(p *load.Package) func(lower.Source) {
		d := r.nodes[p].dependency
		if d == nil {
			return nil
		}
		return func(src lower.Source) {
			whole := packed.Pack(lower.Package(src))
			d.funcs.stored, d.types.stored = whole.Funcs, whole.Types
		}
	})
	must(t, loader.Load(r.byPath["example.com/lib"][0].Package).Err)
	must(t, r.analyseAll(t.Context()))
	return render(p.dir, r.result())
}

func TestRandomEdits(t *testing.T) {
	t.Parallel()
	p, cache := newProgram(t), t.TempDir()
	random, names := rand.New(rand.NewPCG(*seed, 0)), slices.Sorted(maps.Keys(options))
	distinct := map[string]bool{}
	for step := range *edits {
		edit := p.edit(t, random, names)
		want := p.uncached(t)
		distinct[want] = true
		for how, got := range map[string]string{"cached": render(p.dir, mustRun(t, cached(p.dir, cache))), "eager": p.eager(t)} {
			if got != want {
				t.Fatalf("after edit %d, %s:\n%s: %s\nuncached: %s", step, edit, how, got, want)
			}
		}
	}
	if len(distinct) < *edits/6 {
		t.Errorf("only %d different results: the edits test little", len(distinct))
	}
}

func TestAnEditCostsOnlyWhatCanSeeIt(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	req := cached(p.dir, t.TempDir())
	all := []string{"app", "billing", "orders", "transport"}
	for _, step := range []struct {
		choice            string
		lowered, analysed []string
	}{
		{"", all, all},
		{"", nil, nil},
		{"private", []string{"transport"}, []string{"transport"}},
		{"deadline", []string{"app"}, []string{"app"}},
		{"export", all, []string{"transport"}},
		{"tries", []string{"billing"}, []string{"app", "billing"}},
		{"transportGap", []string{"transport"}, all},
	} {
		if step.choice != "" {
			p.choose(t, step.choice, 1)
		}
		_, lowered, analysed := observe(t, req)
		equal(t, "lowered after changing "+step.choice, lowered, step.lowered...)
		equal(t, "analysed after changing "+step.choice, analysed, step.analysed...)
	}

	other := newProgram(t)
	result, lowered, analysed := observe(t, Request{Dir: other.dir, Env: req.Env})
	equal(t, "work in a second checkout", append(lowered, analysed...))
	if got, want := render(other.dir, result), other.uncached(t); got != want {
		t.Errorf("second checkout: got %s, want %s", got, want)
	}

	req.Settings = settings.Default()
	req.Settings.Strict = true
	_, lowered, analysed = observe(t, req)
	equal(t, "lowered with other settings", lowered)
	equal(t, "analysed with other settings", analysed, all...)
}

func TestDamagedCacheIsOnlySlower(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	want := p.uncached(t)
	rewrite := func(change func([]byte) []byte) func(string) {
		return func(name string) {
			data, err := os.ReadFile(name)
			must(t, err)
			must(t, os.WriteFile(name, change(data), 0o666))
		}
	}
	for name, damage := range map[string]func(file string){
		"cut short by a kill or a full disk": rewrite(func(data []byte) []byte { return data[:len(data)/2] }),
		"a flipped bit": rewrite(func(data []byte) []byte {
			if len(data) > 0 {
				data[len(data)/2] ^= 1
			}
			return data
		}),
		// Permissions would not stop a test that runs as root.
		"impossible to write": func(file string) { must(t, os.Remove(file)); must(t, os.Mkdir(file, 0o777)) },
	} {
		for _, share := range []int{1, 3} {
			cache, count := t.TempDir(), 0
			mustRun(t, cached(p.dir, cache))
			eachFile(t, cache, func(file string) {
				if count++; count%share == 0 {
					damage(file)
				}
			})
			for range 2 {
				if got := render(p.dir, mustRun(t, cached(p.dir, cache))); got != want {
					t.Errorf("%s, one entry in %d: got %s, want %s", name, share, got, want)
				}
			}
		}
	}
	if got := render(p.dir, mustRun(t, cached(p.dir, filepath.Join(p.dir, "go.mod", "cache")))); got != want {
		t.Errorf("no directory: got %s, want %s", got, want)
	}
}

func TestConcurrentRunsShareACache(t *testing.T) {
	t.Parallel()
	cache := t.TempDir()
	var wg sync.WaitGroup
	for i := range 4 {
		p := newProgram(t)
		p.choose(t, "client", i%2)
		want := p.uncached(t)
		wg.Go(func() {
			for range 3 {
				result, err := Run(t.Context(), complete(cached(p.dir, cache)))
				if err != nil || render(p.dir, result) != want {
					t.Errorf("got %+v, %v; want %s", result, err, want)
				}
			}
		})
	}
	wg.Wait()
}

func TestEditDuringARunIsNotCachedUnderTheOldContent(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	want, req := p.uncached(t), cached(p.dir, t.TempDir())
	r, err := start(t.Context(), complete(req))
	must(t, err)
	for _, n := range r.nodes {
		n.source()
	}
	p.choose(t, "client", 1)
	must(t, r.analyseAll(t.Context()))
	p.choose(t, "client", 0)
	if got := render(p.dir, mustRun(t, req)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSameResultForAnyParallelism(t *testing.T) {
	p := newProgram(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := p.uncached(t)
	for _, procs := range []int{2, 16} {
		runtime.GOMAXPROCS(procs)
		if got := p.uncached(t); got != want {
			t.Errorf("GOMAXPROCS=%d: got %s, want %s", procs, got, want)
		}
	}
}

func TestCopyBesideItsOriginalRepeatsOnlyWhatDiffers(t *testing.T) {
	t.Parallel()
	p, other := newProgram(t), newProgram(t)
	other.choose(t, "deadline", 1)
	req := cached(p.dir, t.TempDir())
	req.Original = NewOriginal()
	copied := req
	copied.Dir, copied.Copy = other.dir, &load.Copy{Path: func(path string) string { return strings.Replace(path, p.dir, other.dir, 1) }}
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() {
		if _, err := Run(t.Context(), complete(req)); err != nil {
			t.Error(err)
		}
	})
	result, lowered, analysed := observe(t, copied)
	equal(t, "work on the copy", append(lowered, analysed...), "app", "app")
	if got, want := render(other.dir, result), other.uncached(t); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
