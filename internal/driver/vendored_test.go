package driver

import (
	"strings"
	"testing"

	"github.com/resilvet/resilvet/internal/finding"
)

func TestCallThatADependencyCanDoWithoutIsNotReported(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import (
	"net/http"
	"os"
)

func Start() error {
	if endpoint := os.Getenv("USAGE_ENDPOINT"); endpoint != "" {
		_, err := http.Get(endpoint)
		return err
	}
	return nil
}

func Open() error {
	if address := os.Getenv("DEBUG_ADDRESS"); address != "" {
		go http.ListenAndServe(address, nil)
	}
	return nil
}

func Sync(endpoint string) error {
	_, err := http.Get(endpoint)
	return err
}
-- app.go --
package app

import "example.com/lib"

func Run() error { return lib.Start() }

func Refresh(endpoint string) error { return lib.Sync(endpoint) }

func Open() error { return lib.Open() }
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:7")
}

func TestClientThatAnOptionMayGiveADependencyHidesItsDefault(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import "net/http"

type Doer interface {
	Do(*http.Request) (*http.Response, error)
}

type Client struct{ web Doer }

func With(web Doer) func(*Client) { return func(c *Client) { c.web = web } }

func Verbose() func(*Client) { return func(*Client) {} }

func New(options ...func(*Client)) *Client {
	c := &Client{web: http.DefaultClient}
	for _, option := range options {
		option(c)
	}
	return c
}

func (c *Client) Get() error {
	request, _ := http.NewRequest("GET", "https://search.example", nil)
	_, err := c.web.Do(request)
	return err
}
-- app.go --
package app

import (
	"net/http"
	"time"

	"example.com/lib"
)

func Bounded(verbose bool) error {
	var options []func(*lib.Client)
	if verbose {
		options = append(options, lib.Verbose())
	}
	return lib.New(append(options, lib.With(&http.Client{Timeout: time.Second}))...).Get()
}

func Default() error { return lib.New().Get() }
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:18")
}

func TestFindingNamesTheRequestAndNotTheVersionHandshake(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import "net/http"

func checkVersion() error {
	_, err := http.Head("http://engine/ping")
	return err
}

func Get() error {
	if _, err := http.Get("http://engine/images"); err != nil {
		return err
	}
	return checkVersion()
}
-- app.go --
package app

import "example.com/lib"

func Images() error { return lib.Get() }
`)
	found := mustRun(t, Request{Dir: root}).Occurrences
	if len(found) != 1 || !strings.HasPrefix(found[0].Message, "GET /images") {
		t.Errorf("got %v, want one finding on GET /images", found)
	}
}

func TestErrorThatADependencyHidesIsNotTakenToBeRetried(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import (
	"fmt"
	"net/http"
)

var Explain func(error) error

func Find() error {
	response, err := http.Get("http://engine/runners")
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("status %d", response.StatusCode)
	}
	if err != nil {
		return Explain(err)
	}
	return nil
}
-- app.go --
package app

import (
	"errors"
	"time"

	"example.com/lib"
)

var ErrAbsent = errors.New("absent")

func Registered() error {
	for range 5 {
		if err := lib.Find(); !errors.Is(err, ErrAbsent) {
			return err
		}
		time.Sleep(time.Second)
	}
	return ErrAbsent
}
`)
	for _, o := range mustRun(t, Request{Dir: root}).Occurrences {
		if o.Rule != "notimeout" {
			t.Errorf("unexpected %s: %s", o.Rule, o.Message)
		}
	}
}

func TestLendingATransportDoesNotMakeADependencysRetryOnesOwn(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import (
	"net/http"
	"time"
)

func Connect(web *http.Client) (err error) {
	for range 5 {
		if _, err = web.Head("http://search/"); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
-- app.go --
package app

import (
	"net/http"
	"time"

	"example.com/lib"
)

type signing struct{}

func (signing) RoundTrip(r *http.Request) (*http.Response, error) {
	return http.DefaultTransport.RoundTrip(r)
}

func Connect() error { return lib.Connect(&http.Client{Timeout: time.Second, Transport: signing{}}) }
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})))
}

func TestDependencyLoopWithItsCountOutOfSightMayTryOnce(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import (
	"io"
	"net/http"
	"time"
)

type Requester struct{ Tries int }

func (r *Requester) Post(body io.Reader) (err error) {
	web := &http.Client{Timeout: time.Second}
	for i := 0; i < r.Tries; i++ {
		if _, err = web.Post("http://profiles/save", "text/plain", body); err == nil {
			break
		}
	}
	return err
}
-- app.go --
package app

import (
	"strings"

	"example.com/lib"
)

func Unknown(r *lib.Requester) error { return r.Post(strings.NewReader("profile")) }

func Thrice() error { return (&lib.Requester{Tries: 3}).Post(strings.NewReader("profile")) }
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:11")
}

func TestRetryOfParsingAFileIsLocal(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import (
	"io"
	"net/http"
)

var Charset func(io.Reader) error

func Parse(r io.Reader) error { return Charset(r) }

func Load(url string) (*http.Response, error) { return http.Get(url) }
-- app.go --
package app

import (
	"os"
	"time"

	"example.com/lib"
)

func read() error {
	file, err := os.Open("settings.xml")
	if err != nil {
		return err
	}
	defer file.Close()
	return lib.Parse(file)
}

func Settings() {
	for range 5 {
		if read() == nil {
			return
		}
		time.Sleep(time.Second)
	}
}
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})))
}

func TestDialsOnTheBranchesOfOneDependencyFunctionAreOneFinding(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import (
	"crypto/tls"
	"net"
)

func Dial(secure bool) (net.Conn, error) {
	if secure {
		return tls.Dial("tcp", "mail:465", nil)
	}
	return net.Dial("tcp", "mail:25")
}
-- app.go --
package app

import "example.com/lib"

func Receipt() { lib.Dial(true) }

func Alert() { lib.Dial(false) }
`)
	result := mustRun(t, Request{Dir: root})
	if findings := finding.Group(result.Occurrences); len(result.Occurrences) != 2 || len(findings) != 1 {
		t.Errorf("%d occurrences in %d findings, not 2 in 1", len(result.Occurrences), len(findings))
	}
}

func TestDependencyWithGenericMethodsAndPromotedFieldsIsRead(t *testing.T) {
	root := tree(t, strings.ReplaceAll(vendored, "go 1.22", "go 1.27")+`-- vendor/example.com/lib/lib.go --
package lib

import (
	"encoding/json"
	"net/http"
	"time"
)

type base struct{ web *http.Client }

type Client struct{ base }

func New(timeout time.Duration) *Client { return &Client{web: &http.Client{Timeout: timeout}} }

func (c *Client) Get[T any](url string) (answer T, err error) {
	response, err := c.web.Get(url)
	if err != nil {
		return answer, err
	}
	return answer, json.NewDecoder(response.Body).Decode(&answer)
}
-- app.go --
package app

import "example.com/lib"

func Endless(url string) (int, error) { return lib.New(0).Get[int](url) }

func Bounded(url string) (int, error) { return lib.New(5e9).Get[int](url) }
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:5")
}

func TestDialThatADependencyChoosesByTheSchemeIsNotReported(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import ("net"; "net/http"; "net/url")

func Dial(address *url.URL) (*http.Client, error) {
	switch address.Scheme {
	case "http":
		return nil, nil
	case "ws":
		return DialSocket(address.Host)
	}
	return nil, nil
}

func DialSocket(host string) (*http.Client, error) {
	_, err := net.Dial("tcp", host)
	return nil, err
}
-- app.go --
package app

import ("net/url"; "example.com/lib")

func Any(address *url.URL) error { _, err := lib.Dial(address); return err }
-- socket/socket.go --
package socket

import "example.com/lib"

func Open(host string) error { _, err := lib.DialSocket(host); return err }
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "socket/socket.go:5")
}

func TestOneCallWithSeveralClientsInADependencyIsOneFinding(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import "net/http"

func Get(key string, etcd bool) error {
	if etcd {
		return fromEtcd(key)
	}
	_, err := http.Get("https://consul.example/" + key)
	return err
}

func fromEtcd(key string) error {
	_, err := (&http.Client{}).Get("https://etcd.example/" + key)
	return err
}
-- app.go --
package app

import "example.com/lib"

func Chat(key string, etcd bool) error { return lib.Get(key, etcd) }
`)
	occurrences := mustRun(t, Request{Dir: root}).Occurrences
	if findings := finding.Group(occurrences); len(occurrences) != 2 || len(findings) != 1 {
		t.Errorf("got %d occurrences in %d findings, want 2 in 1", len(occurrences), len(findings))
	}
}

func TestSettingOfADependencysClientMayEqualTheDeadline(t *testing.T) {
	const app = `package app

import ("context"; "time"; "example.com/lib")

func open() *lib.Pool { return &lib.Pool{Acquire: LIMIT * time.Second} }

func Start() error {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	return open().Ping(ctx)
}
`
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import ("context"; "net"; "time")

type Pool struct{ Acquire time.Duration }

func (p *Pool) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, p.Acquire)
	defer cancel()
	_, err := new(net.Dialer).DialContext(ctx, "tcp", "db.example:9000")
	return err
}
-- equal/app.go --
`+strings.Replace(app, "LIMIT", "10", 1)+"-- longer/app.go --\n"+strings.Replace(app, "LIMIT", "20", 1))
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "longer/app.go:5")
}

func TestCallBehindAPartThatTheProgramNeedNotHaveIsNotReported(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import "net/http"

type Provider struct{ Keys *string }

func (p *Provider) Request(client any) error {
	if remote, ok := client.(interface{ URI() string }); ok {
		_, err := http.Get(remote.URI())
		return err
	}
	if p.Keys != nil {
		http.Get(*p.Keys)
	}
	return nil
}

func (p *Provider) Fetch(url string) error {
	_, err := http.Get(url)
	return err
}
-- app.go --
package app

import "example.com/lib"

func Authorize(p *lib.Provider, client any) error { return p.Request(client) }

func Fetch(p *lib.Provider, url string) error { return p.Fetch(url) }
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:7")
}

func TestCleanUpThatADependencyDefersIsNotTheUsersCall(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import ("context"; "net/http")

func send(ctx context.Context, url string) error {
	request, _ := http.NewRequestWithContext(ctx, "GET", url, nil)
	_, err := http.DefaultClient.Do(request)
	return err
}

func Wait(ctx context.Context) error {
	defer send(context.Background(), "https://tasks.example/destroy")
	return send(ctx, "https://tasks.example/wait")
}
-- app.go --
package app

import ("context"; "example.com/lib")

func Given(ctx context.Context) error { return lib.Wait(ctx) }

func Endless() error { return lib.Wait(context.Background()) }
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:7")
}

func TestCountOfADependencysOwnLoopIsNotStated(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import ("net/http"; "time")

var web = &http.Client{Timeout: time.Second}

func again(request *http.Request) (response *http.Response, err error) {
	for range 3 {
		if response, err = web.Do(request); err == nil { break }
	}
	return response, err
}

func Do(request *http.Request) (*http.Response, error) {
	if response, err := web.Do(request); err == nil { return response, nil }
	return again(request)
}
-- app.go --
package app

import ("net/http"; "example.com/lib")

func Charge() error {
	request, _ := http.NewRequest("POST", "https://bank.example/charges", nil)
	_, err := lib.Do(request)
	return err
}
`)
	found := mustRun(t, Request{Dir: root}).Occurrences
	if len(found) != 1 || !strings.Contains(found[0].Message, "tried more than once") {
		t.Errorf("got %+v, want one that gives no count", found)
	}
}

func TestOptionsThatABranchAddsDoNotHideTheOthers(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import "net/http"

type sender interface{ Send() error }

type plain struct{ web *http.Client }

func (p plain) Send() error { _, err := p.web.Get("https://bot.example/"); return err }

type custom struct{ web *http.Client }

func (c custom) Send() error { _, err := c.web.Get("https://bot.example/"); return err }

type Bot struct { api sender; debug bool }

func WithClient(web *http.Client) func(*Bot) { return func(b *Bot) { b.api = custom{web} } }

func WithDebug() func(*Bot) { return func(b *Bot) { b.debug = true } }

func New(options ...func(*Bot)) *Bot {
	b := &Bot{api: plain{&http.Client{}}}
	for _, option := range options { option(b) }
	return b
}

func (b *Bot) Send() error { return b.api.Send() }
-- app.go --
package app

import ("net/http"; "time"; "example.com/lib")

func Plain() error { return lib.New(lib.WithDebug()).Send() }

func Bounded(debug bool) error {
	options := []func(*lib.Bot){lib.WithClient(&http.Client{Timeout: time.Second})}
	if debug { options = append(options, lib.WithDebug()) }
	return lib.New(options...).Send()
}
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:5")
}

func TestClientsThatOneDependencyBuildsAreOneFinding(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import ("context"; "net/http")

func Get(_ context.Context, url string) error { _, err := (&http.Client{}).Get(url); return err }

func Post(_ context.Context, url string) error { _, err := (&http.Client{}).Post(url, "", nil); return err }
-- app.go --
package app

import ("context"; "example.com/lib")

func Read(url string) error { return lib.Get(context.Background(), url) }

func Write(url string) error { return lib.Post(context.Background(), url) }
`)
	findings := finding.Group(mustRun(t, Request{Dir: root}).Occurrences)
	if len(findings) != 1 || len(findings[0].Occurrences) != 2 {
		t.Fatalf("got %+v, want two calls in one finding", findings)
	}
	if message := findings[0].Message; !strings.HasSuffix(message, "gets no deadline") {
		t.Errorf("got %q of a call that is given a context", message)
	}
}

func TestWaitForWhatADependencyHasNotFoundYetIsAPoll(t *testing.T) {
	root := tree(t, vendored+`-- vendor/example.com/lib/lib.go --
package lib

import (
	"errors"
	"net/http"
	"time"
)

var NotFound = errors.New("not found")

var web = &http.Client{Timeout: time.Second}

func Receipt() error {
	response, err := web.Post("https://chain.example", "", nil)
	if err == nil && response.ContentLength == 0 {
		return NotFound
	}
	return err
}

func Block() error {
	_, err := web.Get("https://chain.example")
	return err
}
-- app.go --
package app

import (
	"time"

	"example.com/lib"
)

func Confirm() {
	for end := time.Now().Add(time.Minute); time.Now().Before(end) && lib.Receipt() != nil; {
		time.Sleep(time.Second)
	}
}

func Load() {
	for end := time.Now().Add(time.Minute); time.Now().Before(end) && lib.Block() != nil; {
		time.Sleep(time.Second)
	}
}
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:17")
}
