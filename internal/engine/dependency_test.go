package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/modelcheck"
)

const sdk = `-- go.mod --
module example.com/app

go 1.22

require example.com/sdk v1.0.0
-- vendor/modules.txt --
# example.com/sdk v1.0.0
## explicit; go 1.22
example.com/sdk
-- vendor/example.com/sdk/sdk.go --
package sdk

import (
	"context"
	"errors"
	"flag"
	"net"
	"net/http"
	"os"
	"strings"
	"time"
)

type Client struct {
	web *http.Client
	ctx context.Context
}

func New() *Client { return &Client{web: &http.Client{}, ctx: context.Background()} }

func (c *Client) SetContext(ctx context.Context) { c.ctx = ctx }

func WithContext(ctx context.Context) func(*Client) error {
	return func(c *Client) error {
		c.SetContext(ctx)
		return nil
	}
}

func (c *Client) List() error {
	req, _ := http.NewRequestWithContext(c.ctx, "GET", "https://api.example/orders", nil)
	_, err := c.web.Do(req)
	return err
}

type Settings interface{ Bind(*flag.FlagSet) }

func Bind(all ...Settings) {
	for _, each := range all {
		each.Bind(flag.CommandLine)
	}
}

func LoadFile(name string) error {
	if strings.HasPrefix(name, "https://") {
		_, err := http.Get(name)
		return err
	}
	_, err := os.ReadFile(name)
	return err
}

func ServeDebug(server *http.Server) error {
	server.Handler = http.HandlerFunc(func(http.ResponseWriter, *http.Request) { http.Get("https://api.example/status") })
	return server.ListenAndServe()
}

var brief = &http.Client{Timeout: time.Second}

func Report() (err error) {
	for range 2 {
		if _, err = brief.Post("https://api.example/events", "text/plain", nil); err == nil {
			break
		}
	}
	return err
}

func Take(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, "PUT", "https://api.example/lease", nil)
	_, err := brief.Do(req)
	if err != nil {
		brief.Get("https://api.example/release")
	}
	return err
}

func Fetch(path string) error {
	http.Head("https://api.example/ping")
	_, err := http.Get("https://api.example/" + path)
	return err
}

func Peek() { http.Head("https://api.example/orders") }

func Connect(address string, limit time.Duration) error {
	done := make(chan error, 1)
	go func() {
		_, err := net.Dial("tcp", address)
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-time.After(limit):
		return errors.New("timed out")
	}
}
`

func TestDependencyIsJudgedByWhatItDoesForItsCaller(t *testing.T) {
	for name, program := range map[string]string{
		"an option that works through a setter, each time": `-- app.go --
package app

import (
	"context"

	"example.com/sdk"
)

func open(ctx context.Context) *sdk.Client {
	c := sdk.New()
	sdk.WithContext(ctx)(c)
	return c
}

func connect(ctx context.Context) *sdk.Client { return open(ctx) }

func Sync(ctx context.Context) {
	connect(ctx).List()
	connect(ctx).List()
}

func Forgetful() error {
	return sdk.New().List() // want notimeout/http "GET /orders in sdk.Client.List"
}
`,
		"settings that it has bound to flags": `-- app.go --
package app

import (
	"flag"
	"net/http"
	"time"

	"example.com/sdk"
)

type settings struct{ read time.Duration }

func (s *settings) Bind(flags *flag.FlagSet) { flags.DurationVar(&s.read, "read", time.Minute, "") }

func Serve() error {
	var s settings
	sdk.Bind(&s)
	return (&http.Server{ReadTimeout: s.read}).ListenAndServe()
}
`,
		"a file that might have been a URL": `-- app.go --
package app

import "example.com/sdk"

func Load(name string) error { return sdk.LoadFile(name) }
`,
		"a handler of its own": `-- app.go --
package app

import (
	"net/http"
	"time"

	"example.com/sdk"
)

func Debug() error { return sdk.ServeDebug(&http.Server{ReadTimeout: time.Second}) }
`,
		"its own retry of its own request": `-- app.go --
package app

import "example.com/sdk"

func Report() error { return sdk.Report() }
`,
		"its clean-up after a failure": `-- app.go --
package app

import (
	"context"
	"time"

	"example.com/sdk"
)

func Take() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second/2)
	defer cancel()
	return sdk.Take(ctx)
}
`,
		"a race against a timer": `-- app.go --
package app

import (
	"time"

	"example.com/sdk"
)

func Open() error { return sdk.Connect("mail.example:25", time.Second) }
`,
	} {
		t.Run(name, func(t *testing.T) {
			analyseWithSDK(t, program).Want(t)
		})
	}
}

func TestCallsOfADependencyOnOneClientAreOneFindingNamedAfterTheLastRequest(t *testing.T) {
	findings := finding.Group(analyseWithSDK(t, `-- app.go --
package app

import "example.com/sdk"

func Load() error { return sdk.Fetch("orders") }

func Look() { sdk.Peek() }
`).Occurrences)
	if len(findings) != 1 || !strings.HasPrefix(findings[0].Message, "GET /orders in sdk.Fetch") {
		t.Errorf("got %+v", findings)
	}
}

func analyseWithSDK(t *testing.T, program string) *modelcheck.Analysis {
	t.Helper()
	files, err := txtar.FS(txtar.Parse([]byte(sdk + program)))
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(t.TempDir(), "app")
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return modelcheck.Analyse(t, dir)
}
