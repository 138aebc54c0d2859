package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// shape is a family of modules that grow along one axis.
type shape struct {
	name, unit string
	// size is the smaller of the two that are measured.
	size     int
	generate func(n int) module
}

var shapes = []shape{
	{"packages", "packages side by side", 300, packages},
	{"imports", "packages that each import the last", 200, imports},
	{"functions", "functions", 3000, functions},
	{"depth", "calls deep", 10000, depth},
	{"findings", "findings in one file", 2000, findings},
	{"callers", "calls through one flawed client", 5000, callers},
	{"routes", "routes that each call one of another service", 1000, routes},
	{"lines", "lines in one function", 5000, lines},
	{"cases", "cases of one switch that call out and return", 1000, cases},
	{"diamonds", "diamonds, one below the other", 2000, diamonds},
	{"recursion", "mutually recursive functions", 500, recursion},
}

// module holds Go source by file name.
type module map[string]string

func (m module) write(dir string) error {
	m["go.mod"] = "module grown\n\ngo 1.22\n"
	for name, text := range m {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// repeat joins n copies of text, with $i for each one's number and $next for the number after it.
func repeat(n int, text string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(numbered(i, text))
	}
	return all.String()
}

func numbered(i int, text string) string {
	return strings.NewReplacer("$i", fmt.Sprint(i), "$next", fmt.Sprint(i+1)).Replace(text)
}

// prelude starts every file. It has one finding, so that a run which sees nothing shows.
const prelude = `
import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func get(ctx context.Context, url string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", url, nil)
	if err != nil {
		return err
	}
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Serve() error { return http.ListenAndServe(":8080", nil) }
`

func onePackage(parts ...string) module {
	return module{"app.go": "package app\n" + prelude + strings.Join(parts, "")}
}

const fetcher = `
func Fetch$i(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return get(ctx, "https://api.example/items/$i/"+id)
}
`

func functions(n int) module { return onePackage(repeat(n, fetcher)) }

func packages(n int) module {
	m := module{"main.go": "package main\n\nimport \"context\"\n" + repeat(n, "import \"grown/p$i\"\n") +
		"\nfunc main() {\n" + repeat(n, "\tp$i.Fetch0(context.Background(), \"id\")\n") + "}\n"}
	for i := range n {
		m[numbered(i, "p$i/p.go")] = numbered(i, "package p$i\n") + prelude + repeat(10, fetcher)
	}
	return m
}

func imports(n int) module {
	m := module{numbered(n, "p$i/p.go"): "package last\n" + prelude + "\nvar Call = get\n"}
	for i := range n {
		m[numbered(i, "p$i/p.go")] = numbered(i, "package p$i\n\nimport below \"grown/p$next\"\n") + prelude + repeat(10, fetcher) +
			"\nfunc Call(ctx context.Context, url string) error { return below.Call(ctx, url) }\n"
	}
	return m
}

// bottom ends a chain of n levels with a call that has no timeout.
func bottom(n int) string { return numbered(n, "\nfunc level$i(url string) { http.Get(url) }\n") }

func depth(n int) module {
	return onePackage(repeat(n, "\nfunc level$i(url string) { level$next(url) }\n"), bottom(n))
}

func diamonds(n int) module {
	return onePackage(repeat(n, `
func level$i(url string) { left$i(url); right$i(url) }
func left$i(url string)  { level$next(url + "/left") }
func right$i(url string) { level$next(url + "/right") }
`), bottom(n))
}

// recursion is a ring. Calls across it would measure go/types, whose ordering of initialisers is cubic in a tangle.
func recursion(n int) module {
	var visits []string
	for i := range n {
		visits = append(visits, fmt.Sprintf(`
func visit%d(n int) {
	if n == 0 {
		http.Get("https://api.example/leaf")
		return
	}
	visit%d(n - 1)
	visit%d(n - 1)
	visit%d(n - 1)
}
`, i, (i+1)%n, (i+2)%n, (i+n-1)%n))
	}
	return onePackage(visits...)
}

// findings has two in each function, and a fix for each.
func findings(n int) module {
	return onePackage(repeat(n/2, `
func Ping$i() error {
	client := &http.Client{}
	for range 3 {
		resp, err := client.Get("https://host$i.example/ping")
		if err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return http.ErrHandlerTimeout
}
`))
}

func callers(n int) module {
	return onePackage("\nvar shared = &http.Client{}\n", repeat(n, "\nfunc Ping$i() { shared.Get(\"https://api.example/ping/$i\") }\n"))
}

func routes(n int) module {
	service := func(name, calls string) string {
		return "package main\n" + prelude + "\nfunc main() {\n" + repeat(n, "\thttp.HandleFunc(\"GET /"+name+"$i/{id}\", handle$i)\n") + "\tServe()\n}\n" + repeat(n, `
func handle$i(w http.ResponseWriter, r *http.Request) {
	if get(r.Context(), "https://api.example/`+calls+`$i/"+r.PathValue("id")) != nil {
		w.WriteHeader(http.StatusBadGateway)
	}
}
`)
	}
	return module{"items/main.go": service("items", "stock"), "stock/main.go": service("stock", "counts")}
}

func lines(n int) module {
	return onePackage("\nfunc Long(ctx context.Context, sizes []int) (failed int) {\n", repeat(n/5, `	url$i := "https://api.example/items/$i"
	if sizes[$i] > failed && get(ctx, url$i) != nil {
		failed++
	}
	sizes[$i] += failed
`), "\treturn failed\n}\n")
}

func cases(n int) module {
	return onePackage("\nfunc Wide(n int) error {\n\tswitch n {\n", repeat(n, "\tcase $i:\n\t\treturn second(http.Get(\"https://api.example/$i\"))\n"),
		"\t}\n\treturn nil\n}\n\nfunc second(_ *http.Response, err error) error { return err }\n")
}
