package runtimecheck_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httputil"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
	"github.com/resilvet/resilvet/resilience/runtimecheck"
)

const ms = time.Millisecond

// A program makes calls to one server through one checker.
type program struct {
	*fault.Server
	checker *runtimecheck.Checker
}

func start(t *testing.T, checker *runtimecheck.Checker, next http.Handler, script ...fault.Step) program {
	p := program{fault.NewMemoryServer(next, script...), checker}
	t.Cleanup(p.Close)
	return p
}

func (p program) client(timeout time.Duration) *http.Client {
	return p.checker.Client(&http.Client{Transport: p.Transport, Timeout: timeout})
}

func (p program) guarded(c resilience.Config) *http.Client {
	c.Name = "api"
	return p.checker.Client(&http.Client{Transport: &resiliencehttp.Transport{Policy: resilience.MustNew(c), Base: p.Transport}})
}

func (p program) send(ctx context.Context, client *http.Client, method, path, body string, header ...string) {
	r, _ := http.NewRequestWithContext(ctx, method, p.URL+path, strings.NewReader(body))
	for pair := range slices.Chunk(header, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	if response, err := client.Do(r); err == nil {
		io.Copy(io.Discard, response.Body)
		response.Body.Close()
	}
}

func (p program) get(ctx context.Context, client *http.Client) { p.send(ctx, client, "GET", "/", "") }

// expect runs the program in virtual time, and compares the findings with want, a list with spaces between.
func expect(t *testing.T, name, want string, script []fault.Step, run func(context.Context, program)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			readBody := http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { io.Copy(io.Discard, r.Body) })
			p := start(t, runtimecheck.New(nil), readBody, script...)
			run(t.Context(), p)
			var got []string
			for _, f := range p.checker.Findings() {
				got = append(got, f.Rule+"/"+f.Kind)
			}
			if strings.Join(got, " ") != want {
				t.Errorf("got %v, want %q", p.checker.Findings(), want)
			}
		})
	})
}

func always(f fault.Fault) []fault.Step { return []fault.Step{fault.Always(fault.AfterApplying(f))} }

func TestMissingTimeout(t *testing.T) {
	expect(t, "none", "notimeout/http", nil, func(ctx context.Context, p program) { p.get(ctx, p.client(0)) })
	expect(t, "client timeout", "", nil, func(ctx context.Context, p program) { p.get(ctx, p.client(time.Second)) })
	expect(t, "client timeout, transport alone", "", nil, func(ctx context.Context, p program) {
		p.get(ctx, &http.Client{Transport: p.checker.Transport(p.Transport), Timeout: time.Second})
	})
	expect(t, "header timeout", "", nil, func(ctx context.Context, p program) {
		p.Transport.ResponseHeaderTimeout = time.Second
		p.get(ctx, p.client(0))
	})
	expect(t, "policy", "", nil, func(ctx context.Context, p program) { p.get(ctx, p.guarded(resilience.Config{})) })
	expect(t, "policy with none", "notimeout/http", nil, func(ctx context.Context, p program) {
		p.get(ctx, p.guarded(resilience.Config{Timeout: resilience.NoTimeout}))
	})
}

func TestInboundDeadline(t *testing.T) {
	under5s := func(name, want string, run func(context.Context, program)) {
		expect(t, name, want, nil, func(ctx context.Context, p program) {
			handler := http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { run(r.Context(), p) })
			front := program{Server: fault.NewMemoryServer(http.TimeoutHandler(p.checker.Handler(handler), 5*time.Second, ""))}
			defer front.Close()
			front.get(ctx, &http.Client{Transport: front.Transport})
		})
	}
	background := context.Background()
	under5s("carried", "", func(ctx context.Context, p program) { p.get(ctx, p.client(0)) })
	under5s("shorter timeout", "", func(ctx context.Context, p program) { p.get(ctx, p.client(time.Second)) })
	under5s("longer timeout", "cascade/exceeds", func(ctx context.Context, p program) { p.get(ctx, p.client(10*time.Second)) })
	under5s("longer policy", "cascade/exceeds", func(ctx context.Context, p program) {
		p.get(ctx, p.guarded(resilience.Config{Timeout: 10 * time.Second}))
	})
	under5s("default policy", "", func(ctx context.Context, p program) { p.get(ctx, p.guarded(resilience.Config{})) })
	under5s("dropped", "cascade/dropped", func(_ context.Context, p program) { p.get(background, p.client(0)) })
	under5s("dropped, longer timeout", "cascade/dropped", func(_ context.Context, p program) { p.get(background, p.client(time.Minute)) })
	under5s("dropped, shorter timeout", "", func(_ context.Context, p program) { p.get(background, p.client(time.Second)) })
	under5s("detached", "", func(ctx context.Context, p program) { p.get(context.WithoutCancel(ctx), p.client(time.Minute)) })
	under5s("another goroutine", "", func(_ context.Context, p program) {
		var other sync.WaitGroup
		other.Go(func() { p.get(background, p.client(time.Minute)) })
		other.Wait()
	})
}

func TestRepeatedRequest(t *testing.T) {
	const nokey, freshkey, permanent = "retrynonidempotent/nokey", "retrynonidempotent/freshkey", "retrypermanent/http"
	// In path, body and header, # stands for the number of the attempt.
	for _, tc := range []struct {
		name, want                 string
		fault                      fault.Fault
		method, path, body, header string
	}{
		{"after 500", nokey, fault.Status(500), "POST", "/", "order", "Accept:*"},
		{"after a reset", nokey, fault.Reset(), "PATCH", "/", "order", "Accept:*"},
		{"after a timeout", nokey, fault.Hang(), "POST", "/", "order", "Accept:*"},
		{"after 429", "", fault.Status(429), "POST", "/", "order", "Accept:*"},
		{"after success", "", fault.Status(200), "POST", "/", "order", "Accept:*"},
		{"PUT", "", fault.Status(500), "PUT", "/", "order", "Accept:*"},
		{"another body", "", fault.Status(500), "POST", "/", "order #", "Accept:*"},
		{"another query", "", fault.Status(500), "POST", "/?id=#", "order", "Accept:*"},
		{"same key", "", fault.Status(500), "POST", "/", "order", "Idempotency-Key:k"},
		{"key in the body", "", fault.Status(500), "POST", "/", `{"idempotency_key":"k"}`, "Accept:*"},
		{"new key", freshkey, fault.Status(500), "POST", "/", "order", "Idempotency-Key:#"},
		{"new key in the query", freshkey, fault.Status(500), "POST", "/?ClientToken=#", "order", "Accept:*"},
		{"400", permanent, fault.Status(400), "GET", "/", "", "Accept:*"},
		{"404", "", fault.Status(404), "GET", "/", "", "Accept:*"},
		{"409", "", fault.Status(409), "GET", "/", "", "Accept:*"},
		{"401", permanent, fault.Status(401), "GET", "/", "", "Authorization:t"},
		{"401, new credentials", "", fault.Status(401), "GET", "/", "", "Authorization:#"},
	} {
		expect(t, tc.name, tc.want, always(tc.fault), func(ctx context.Context, p program) {
			for attempt := range 2 {
				number := strings.NewReplacer("#", strconv.Itoa(attempt)).Replace
				p.send(ctx, p.client(time.Second), tc.method, number(tc.path), number(tc.body), strings.Split(number(tc.header), ":")...)
			}
		})
	}
}

func TestRhythm(t *testing.T) {
	down := always(fault.Status(503))
	loop := func(times int, wait time.Duration) func(context.Context, program) {
		return func(ctx context.Context, p program) {
			for range times {
				p.get(ctx, p.client(time.Second))
				time.Sleep(wait)
			}
		}
	}
	expect(t, "no wait", "unboundedretry/nowait", down, loop(3, 0))
	expect(t, "one immediate retry", "", down, loop(2, 0))
	expect(t, "constant wait", "nojitter/fixed", down, loop(6, time.Second))
	expect(t, "hourly job", "", down, loop(10, time.Hour))
	expect(t, "polling through an outage", "", append([]fault.Step{fault.Times(2, fault.Pass())}, down...), loop(20, time.Second))

	crowd := func(jitter resilience.Jitter) func(context.Context, program) {
		return func(ctx context.Context, p program) {
			var clients sync.WaitGroup
			for range 300 {
				client := p.guarded(resilience.Config{Retry: resilience.Retry{Attempts: 3, Wait: time.Second, Jitter: jitter}})
				clients.Go(func() { p.get(ctx, client) })
			}
			clients.Wait()
		}
	}
	expect(t, "crowd without jitter", "nojitter/fixed", down, crowd(resilience.NoJitter))
	expect(t, "crowd with jitter", "", down, crowd(resilience.EqualJitter))

	expect(t, "constant wait on a busy machine", "nojitter/fixed", down, func(ctx context.Context, p program) {
		for i := range 30 {
			p.get(ctx, p.client(time.Second))
			time.Sleep(time.Second + []time.Duration{300 * ms, 0, 15 * ms, 5 * ms}[i%4])
		}
	})
}

func TestTrafficIsUnchanged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var seen []string
		p := start(t, runtimecheck.New(nil), http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			dump, _ := httputil.DumpRequest(r, true)
			seen = append(seen, string(dump))
		}))
		for _, body := range []string{"", "order"} {
			for _, client := range []*http.Client{{Transport: p.Transport}, p.client(0)} {
				p.send(t.Context(), client, "POST", "/a?z=1&ClientToken=2", body, "X-Trace", "1")
			}
		}
		if len(seen) != 4 || seen[0] != seen[1] || seen[2] != seen[3] {
			t.Errorf("the server saw %q", seen)
		}
	})
}

func TestReportsNameTheSiteOnceAndKeepNoSecret(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log, out strings.Builder
		p := start(t, runtimecheck.Logging(slog.New(slog.NewTextHandler(&log, nil))), nil)
		url := strings.Replace(p.URL, "//", "//user:SECRET@", 1) + "/SECRET?token=SECRET"
		_, _, line, _ := runtime.Caller(0)
		for range 3 {
			response, _ := p.client(0).Post(url, "text/plain", strings.NewReader("SECRET"))
			response.Body.Close()
		}
		p.checker.WriteJSON(&out)

		want := fmt.Sprintf(`{"version":1,"findings":[{"rule":"notimeout","kind":"http","severity":"error","file":"checker_test.go","line":%d,"column":1,`+
			`"message":"POST to memory.invalid has no timeout and no deadline","fingerprint":%q}],"errors":[]}`, line+2, p.checker.Findings()[0].Fingerprint)
		if got, _ := json.Marshal(json.RawMessage(out.String())); string(got) != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
		if strings.Count(log.String(), "rule=notimeout kind=http") != 1 || strings.Contains(log.String(), "SECRET") {
			t.Errorf("logged %s", &log)
		}
	})
}

type recordingT struct {
	cleanup  func()
	failures []string
}

func (r *recordingT) Cleanup(f func()) { r.cleanup = f }
func (r *recordingT) Errorf(format string, args ...any) {
	r.failures = append(r.failures, fmt.Sprintf(format, args...))
}

func TestForTestFailsTheTest(t *testing.T) {
	var inner recordingT
	runtimecheck.ForTest(&inner).Begin(t.Context(), runtimecheck.Call{Protocol: runtimecheck.GRPC, Label: "/a.B/C"})
	inner.cleanup()
	if len(inner.failures) != 1 || !strings.HasSuffix(inner.failures[0], ":1: /a.B/C has no timeout and no deadline (notimeout/grpc)") {
		t.Errorf("got %q", inner.failures)
	}
}

type instantTransport struct{}

func (instantTransport) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: 200, Body: http.NoBody}, nil
}

func BenchmarkTransportOverhead(b *testing.B) {
	ctx, cancel := context.WithTimeout(b.Context(), time.Hour)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, "GET", "http://memory.invalid/items?page=1", nil)
	checked := runtimecheck.ForTest(b).Transport(instantTransport{})
	b.ReportAllocs()
	for b.Loop() {
		checked.RoundTrip(request)
	}
}
