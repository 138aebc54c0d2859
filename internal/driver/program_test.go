package driver

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"text/template"
)

// program is a module whose findings depend on choices made in other packages.
// app imports billing and orders, which import transport, which imports a vendored lib.
type program struct {
	dir     string
	choices map[string]int
}

// options holds, for each choice, the source text of its alternatives.
var options = map[string][]string{
	"libTimeout":   {"0", "3 * time.Second", "time.Minute"},
	"libWait":      {"time.Second", "time.Duration(rand.Int63n(int64(time.Second)))"},
	"libGap":       {"", "\n\n"},
	"limit":        {"2 * time.Second", "20 * time.Second"},
	"limitType":    {"", "time.Duration"},
	"client":       {"lib.New()", "&http.Client{Timeout: Limit}", "http.DefaultClient"},
	"transportGap": {"", "// A comment.\n"},
	"private":      {"1", "2"},
	"export":       {"", "func Extra() {}"},
	"fault":        {"", "", "", "var _ = undeclared"},
	"method":       {`"POST"`, `"GET"`},
	"ignore":       {"", "//resilvet:ignore notimeout,retrynonidempotent reviewed"},
	"tries":        {"3", "1", "9"},
	"deadline":     {"5 * time.Second", "transport.Limit", "time.Hour"},
	"callee":       {"billing.Charge", "orders.Place"},
}

var sources = map[string]string{
	"vendor/example.com/lib/lib.go": `package lib

import ("math/rand"; "net/http"; "time")
{{.libGap}}
var _ = rand.Int

func New() *http.Client { return &http.Client{Timeout: {{.libTimeout}}} }

func Retry(tries int, try func() error) (err error) {
	for i := 0; i < tries; i++ {
		if err = try(); err == nil {
			return nil
		}
		time.Sleep({{.libWait}} << i)
	}
	return err
}
`,
	"transport/transport.go": `package transport

import ("context"; "net/http"; "time"; "example.com/lib")

var _ = lib.New

const Limit {{.limitType}} = {{.limit}}
{{.transportGap}}
var client = {{.client}}

func Send(ctx context.Context, method, url string) error {
	request, err := http.NewRequestWithContext(ctx, method, url, nil)
	if err != nil {
		return err
	}
	response, err := client.Do(request) {{.ignore}}
	if err != nil {
		return err
	}
	return response.Body.Close()
}

func private() int { return {{.private}} }

{{.export}}
`,
	"billing/billing.go": `package billing

import ("context"; "example.com/app/transport"; "example.com/lib")

func Charge(ctx context.Context) error {
	return lib.Retry({{.tries}}, func() error { return transport.Send(ctx, {{.method}}, "https://bank.example/charges") })
}
{{.fault}}
`,
	"orders/orders.go": `package orders

import ("context"; "example.com/app/transport")

func Place(context.Context) error { return transport.Send(context.Background(), "GET", "https://shop.example") }
`,
	"app.go": `package app

import ("context"; "net/http"; "time"; "example.com/app/billing"; "example.com/app/orders"; "example.com/app/transport")

var _, _, _, _ = billing.Charge, orders.Place, transport.Limit, time.Hour

func Handle(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), {{.deadline}})
	defer cancel()
	if err := {{.callee}}(ctx); err != nil {
		w.WriteHeader(http.StatusBadGateway)
	}
}
`,
}

func newProgram(t *testing.T) *program {
	p := &program{dir: tree(t, vendored), choices: map[string]int{}}
	p.write(t)
	return p
}

func (p *program) write(t *testing.T) {
	t.Helper()
	chosen := map[string]string{}
	for name, alternatives := range options {
		chosen[name] = alternatives[p.choices[name]]
	}
	for name, source := range sources {
		var text strings.Builder
		must(t, template.Must(template.New(name).Parse(source)).Execute(&text, chosen))
		write(t, filepath.Join(p.dir, name), text.String())
	}
}

func (p *program) choose(t *testing.T, name string, alternative int) {
	t.Helper()
	p.choices[name] = alternative
	p.write(t)
}

// edit changes one of the named choices at random, and says which.
func (p *program) edit(t *testing.T, random *rand.Rand, names []string) string {
	name := names[random.IntN(len(names))]
	count := len(options[name])
	p.choose(t, name, (p.choices[name]+1+random.IntN(count-1))%count)
	return fmt.Sprintf("%s = %q", name, options[name][p.choices[name]])
}
