package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/modelcheck"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/settings"
)

// These programs have too many paths to walk, or no last one. None is timed:
// an analysis that its budget does not end runs into go test's own limit.

func TestDiamondCallGraphIsAnalysedToItsLastLevel(t *testing.T) {
	const depth = 40
	var source strings.Builder
	source.WriteString(`package app

import "net/http"

func Run(url string) {
	level0(url)
	http.ListenAndServe(":8080", nil) // want notimeout/server
}
`)
	for i := range depth {
		fmt.Fprintf(&source, `
func level%[1]d(url string) { left%[1]d(url); right%[1]d(url) }
func left%[1]d(url string)  { level%[2]d(url + "/left") }
func right%[1]d(url string) { level%[2]d(url + "/right") }
`, i, i+1)
	}
	fmt.Fprintf(&source, `
func level%d(url string) {
	http.Get(url) // want notimeout/http
}
`, depth)
	analyse(t, source.String()).Want(t)
}

func TestMutualRecursionIsAnalysedWithinAndAfter(t *testing.T) {
	const functions = 12
	var source strings.Builder
	source.WriteString(`package app

import "net/http"

func Run(n int) {
	visit0(n)
	http.ListenAndServe(":8080", nil) // want notimeout/server
}

func leaf() {
	http.Get("https://api.example/leaf") // want notimeout/http
}
`)
	for i := range functions {
		fmt.Fprintf(&source, "\nfunc visit%d(n int) {\n\tif n == 0 {\n\t\tleaf()\n\t\treturn\n\t}\n", i)
		for other := range functions {
			if other != i {
				fmt.Fprintf(&source, "\tvisit%d(n - 1)\n", other)
			}
		}
		source.WriteString("}\n")
	}
	analyse(t, source.String()).Want(t)
}

func TestRingOfHandlersIsAnalysedAllTheWayRound(t *testing.T) {
	const layers = 8
	var source, wiring strings.Builder
	source.WriteString(`package app

import "net/http"
`)
	for i := range layers {
		// A client of its own gives each layer a finding of its own.
		fmt.Fprintf(&source, `
type layer%[1]d struct{ next http.Handler }

var client%[1]d = &http.Client{} // want notimeout/http

func (l *layer%[1]d) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	client%[1]d.Get("https://api.example/%[1]d")
	l.next.ServeHTTP(w, r)
	l.next.ServeHTTP(w, r)
}
`, i)
		if i > 0 {
			fmt.Fprintf(&wiring, "\thandler = &layer%d{handler}\n", i)
		}
	}
	fmt.Fprintf(&source, `
func Run() {
	first := &layer0{}
	var handler http.Handler = first
%s	first.next = handler
	http.ListenAndServe(":8080", handler) // want notimeout/server
}
`, &wiring)
	analyse(t, source.String()).Want(t)
}

func TestEntryPointRunsOnAfterItsCallsExhaustTheBudget(t *testing.T) {
	const costlyCalls = 8
	for name, serve := range map[string]string{
		"directly":       `http.ListenAndServe(":8080", nil)`,
		"in a goroutine": `go func() { http.ListenAndServe(":8080", nil) }()`,
	} {
		t.Run(name, func(t *testing.T) {
			var source strings.Builder
			fmt.Fprintf(&source, `package main

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func main() {
%s	%s // want notimeout/server
	select {}
}
`, strings.Repeat(costlyCall, costlyCalls), serve)
			analysePastBudget(t, source.String())
		})
	}
}

func TestGoroutineThatIsAwaitedPastTheBudgetIsNotReported(t *testing.T) {
	for name, test := range map[string]struct{ want, end string }{
		"awaited":     {"", "wg.Wait()"},
		"not awaited": {" // want nobulkhead/request", ""},
	} {
		t.Run(name, func(t *testing.T) {
			analysePastBudget(t, fmt.Sprintf(`package main

import (
	"context"
	"net/http"
	"sync"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func main() {
	http.HandleFunc("/", func(http.ResponseWriter, *http.Request) { order() })
}

func order() {
	var wg sync.WaitGroup
	wg.Add(1)
	go func() {%s
		defer wg.Done()
		client.Get("https://api.example/stock")
	}()
%s	%s
}
`, test.want, strings.Repeat(costlyCall, 6), test.end))
		})
	}
}

func TestObjectThatAnAbandonedCallBuiltIsUnknown(t *testing.T) {
	analysePastBudget(t, fmt.Sprintf(`package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Reporter struct{ every time.Duration }

func (r *Reporter) Run() {
	for range time.Tick(r.every) {
		client.Get("https://api.example/usage")
	}
}

func main() { start() }

func start() {
	fmt.Sprint(0, register(&Reporter{every: time.Hour}), register(&http.Client{Timeout: time.Second}))
%s}

var register func(any) error
`, strings.Repeat(costlyCall, 6)))
}

const costlyCall = "\tstage0(context.Background(), func() {})\n"

// analysePastBudget checks a program that uses costlyCall, and that some call in it was abandoned.
func analysePastBudget(t *testing.T, program string) {
	t.Helper()
	const depth, width = 10, 4
	var source strings.Builder
	fmt.Fprintf(&source, `%s
func stage%d(ctx context.Context, done func()) {
	req, _ := http.NewRequestWithContext(ctx, "GET", "https://api.example/orders", nil)
	client.Do(req)
	done()
}
`, program, depth)
	for i := range depth {
		// With a new context and closure, no call can reuse the result of another.
		call := fmt.Sprintf(`	{
		ctx, cancel := context.WithCancel(ctx)
		stage%d(ctx, func() { cancel(); done() })
	}
`, i+1)
		fmt.Fprintf(&source, "\nfunc stage%d(ctx context.Context, done func()) {\n%s}\n", i, strings.Repeat(call, width))
	}
	analyse(t, source.String()).Want(t)
	if !exhaustsBudget(t, source.String()) {
		t.Error("no call went past its budget, so the program must be made costlier")
	}
}

func analyse(t *testing.T, source string) *modelcheck.Analysis {
	t.Helper()
	return modelcheck.Analyse(t, moduleOf(t, source))
}

// exhaustsBudget reports whether the engine abandons any function of source.
func exhaustsBudget(t *testing.T, source string) bool {
	t.Helper()
	var abandoned atomic.Int64
	observer := &rule.Rule{Name: "observer", Check: func(p *rule.Pass) { abandoned.Add(int64(len(p.Abandoned))) }}
	_, err := driver.Run(t.Context(), driver.Request{
		Dir: moduleOf(t, source), Patterns: []string{"."}, Settings: settings.Default(),
		Rules: []*rule.Rule{observer}, Env: []string{"RESILVET_CACHE=off", "GOWORK=off"},
	})
	if err != nil {
		t.Fatal(err)
	}
	return abandoned.Load() > 0
}

// moduleOf writes a module of one file, and returns its directory.
func moduleOf(t *testing.T, source string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"go.mod": "module generated\n\ngo 1.22\n", "app.go": source} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}
