package resiliencehttp_test

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

const ms = time.Millisecond

func bubble(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

func serve(t *testing.T, next http.Handler, script ...fault.Step) *fault.Server {
	server := fault.NewMemoryServer(next, script...)
	t.Cleanup(server.Close)
	return server
}

// transport makes up to three attempts, 100 ms apart. With only one permit, any
// that leaks shows as a rejection.
func transport(base http.RoundTripper, timeout time.Duration) *resiliencehttp.Transport {
	return &resiliencehttp.Transport{Base: base, Policy: resilience.MustNew(resilience.Config{
		Name: "api", Timeout: timeout,
		Retry:    resilience.Retry{Attempts: 3, Wait: 100 * ms, Backoff: resilience.Fixed, Jitter: resilience.NoJitter},
		Bulkhead: resilience.Bulkhead{MaxConcurrent: 1},
	})}
}

func request(t *testing.T, method, url string, body io.Reader, header ...string) *http.Request {
	r, err := http.NewRequestWithContext(t.Context(), method, url, body)
	if err != nil {
		t.Fatal(err)
	}
	for pair := range slices.Chunk(header, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	return r
}

type answer struct {
	status int
	header http.Header
	body   string
	err    error
}

func send(rt http.RoundTripper, r *http.Request) answer {
	response, err := (&http.Client{Transport: rt}).Do(r)
	if err != nil {
		return answer{err: err}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, string(body), err}
}

func (a answer) want(t *testing.T, status int, bodyPart string) {
	t.Helper()
	if a.err != nil || a.status != status || !strings.Contains(a.body, bodyPart) {
		t.Errorf("got %d %q, %v; want %d with %q", a.status, a.body, a.err, status, bodyPart)
	}
}

func TestWhichRequestsAreRetried(t *testing.T) {
	for _, tc := range []struct {
		name, method, query string
		header              []string
		body                io.Reader
		requests            int
	}{
		{name: "GET", method: "GET", requests: 3},
		{name: "PUT", method: "PUT", body: strings.NewReader("x"), requests: 3},
		{name: "body that cannot be rewound", method: "PUT", body: io.MultiReader(strings.NewReader("x")), requests: 1},
		{name: "POST", method: "POST", requests: 1},
		{name: "PATCH", method: "PATCH", requests: 1},
		{name: "key", method: "POST", header: []string{"Idempotency-Key", "k"}, requests: 3},
		{name: "empty key", method: "POST", header: []string{"Idempotency-Key", ""}, requests: 1},
		{name: "vendor key", method: "POST", header: []string{"PayPal-Request-Id", "k"}, requests: 3},
		{name: "key in the query", method: "POST", query: "?ClientToken=k", requests: 3},
		{name: "tracing id", method: "POST", header: []string{"X-Request-Id", "k"}, requests: 1},
		{name: "precondition", method: "PATCH", header: []string{"If-Match", `"v1"`}, requests: 3},
		{name: "precondition that always holds", method: "PATCH", header: []string{"If-Match", "*"}, requests: 1},
	} {
		bubble(t, tc.name, func(t *testing.T) {
			server := serve(t, nil, fault.Always(fault.Status(503)))
			send(transport(server.Transport, 0), request(t, tc.method, server.URL+tc.query, tc.body, tc.header...)).want(t, 503, "Service Unavailable")
			if server.Requests() != tc.requests {
				t.Errorf("%d requests, want %d", server.Requests(), tc.requests)
			}
		})
	}
}

func TestWhichFailuresAreRetriedAndWhen(t *testing.T) {
	bubbleStart := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, tc := range []struct {
		name   string
		fault  fault.Fault
		status int
		took   time.Duration
	}{
		{"500", fault.Status(500), 200, 100 * ms},
		{"429", fault.Status(429), 200, 100 * ms},
		{"400", fault.Status(400), 400, 0},
		{"401", fault.Status(401), 401, 0},
		{"409", fault.Status(409), 409, 0},
		{"501", fault.Status(501), 501, 0},
		{"reset", fault.Reset(), 200, 100 * ms},
		{"hang", fault.Hang(), 200, 1100 * ms},
		{"slow", fault.Latency(time.Minute), 200, 1100 * ms},
		{"slow but in time", fault.Latency(900 * ms), 200, 900 * ms},
		{"error whose body hangs", fault.HangInBody(503), 200, 120 * ms},
		{"Retry-After in seconds", fault.RetryAfter(503, "7"), 200, 7100 * ms},
		{"Retry-After as a date", fault.RetryAfter(429, bubbleStart.Add(7*time.Second).Format(http.TimeFormat)), 200, 7100 * ms},
		{"Retry-After unreadable", fault.RetryAfter(503, "-7"), 200, 100 * ms},
		{"Retry-After past the cap", fault.RetryAfter(503, "99999999999999999999999"), 503, 0},
	} {
		bubble(t, tc.name, func(t *testing.T) {
			server := serve(t, nil, fault.Times(1, tc.fault))
			send(transport(server.Transport, time.Second), request(t, "GET", server.URL, nil)).want(t, tc.status, "")
			if took := time.Since(bubbleStart); took != tc.took {
				t.Errorf("took %v, want %v", took, tc.took)
			}
		})
	}
}

func TestRetryAfterDateIgnoresClockSkew(t *testing.T) {
	err := resiliencehttp.CheckStatus(&http.Response{StatusCode: 503, Header: http.Header{
		"Date": {"Mon, 01 Jan 1990 00:00:00 GMT"}, "Retry-After": {"Mon, 01 Jan 1990 00:00:05 GMT"},
	}})
	if status, ok := errors.AsType[*resiliencehttp.StatusError](err); !ok || status.Wait != 5*time.Second {
		t.Errorf("got %#v", err)
	}
}

func TestEveryAttemptHasTheSameKeyAndBodyOnOneConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var seen []string
		server := serve(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			seen = append(seen, string(body)+r.Header.Get("Idempotency-Key"))
		}), fault.Times(2, fault.AfterApplying(fault.Status(502))))
		dials, dial := 0, server.Transport.DialContext
		server.Transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
			dials++
			return dial(ctx, network, address)
		}
		rt := transport(server.Transport, 0)
		rt.GenerateKeys = true

		for range 2 {
			r := request(t, "POST", server.URL, strings.NewReader("order"))
			send(rt, r).want(t, 200, "")
			if len(r.Header) != 0 {
				t.Errorf("the caller's request was changed: %v", r.Header)
			}
		}
		if len(seen) != 4 || len(slices.Compact(slices.Clone(seen))) != 2 || seen[2] == seen[3] || !strings.HasPrefix(seen[0], "order") || dials != 1 {
			t.Errorf("the server saw %q on %d connections", seen, dials)
		}
	})
}

func TestAttemptLivesUntilTheBodyEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			for range 5 {
				w.(http.Flusher).Flush()
				time.Sleep(900 * ms)
				io.WriteString(w, "x")
			}
		}))
		rt := transport(server.Transport, resilience.NoTimeout)
		rt.HeaderTimeout, rt.BodyReadTimeout = time.Second, time.Second
		response, err := rt.RoundTrip(request(t, "GET", server.URL, nil))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()

		unsent := &closeRecorder{Reader: strings.NewReader("x")}
		if _, err := rt.RoundTrip(request(t, "PUT", server.URL, unsent)); !errors.Is(err, resilience.ErrRejected) || !unsent.closed {
			t.Errorf("beside an open body: %v; request body closed: %v", err, unsent.closed)
		}
		time.Sleep(time.Minute) // a slow reader is not a slow server
		if body, err := io.ReadAll(response.Body); string(body) != "xxxxx" || err != nil {
			t.Errorf("read %q, %v", body, err)
		}
		send(rt, request(t, "GET", server.URL, nil)).want(t, 200, "xxxxx")
	})
}

func TestUpgradedConnectionOutlivesTheAttempt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			conn, _, _ := w.(http.Hijacker).Hijack()
			defer conn.Close()
			io.WriteString(conn, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\n")
			io.CopyN(conn, conn, 4)
		}))
		response, err := transport(server.Transport, time.Second).RoundTrip(request(t, "GET", server.URL, nil, "Connection", "Upgrade", "Upgrade", "echo"))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		time.Sleep(time.Minute)
		io.WriteString(response.Body.(io.Writer), "ping")
		if echo, err := io.ReadAll(response.Body); string(echo) != "ping" {
			t.Errorf("read %q, %v", echo, err)
		}
	})
}

type closeRecorder struct {
	io.Reader
	closed bool
}

func (c *closeRecorder) Close() error {
	c.closed = true
	return nil
}

func TestEachPhaseHasItsOwnTimeout(t *testing.T) {
	for _, tc := range []struct {
		phase resiliencehttp.Phase
		fault fault.Fault
		took  time.Duration
	}{
		{resiliencehttp.PhaseConnect, fault.Pass(), time.Second},
		{resiliencehttp.PhaseHeader, fault.Hang(), 2 * time.Second},
		{resiliencehttp.PhaseBodyRead, fault.HangInBody(200), 3 * time.Second},
	} {
		bubble(t, string(tc.phase), func(t *testing.T) {
			server := serve(t, nil, fault.Times(1, tc.fault))
			if tc.phase == resiliencehttp.PhaseConnect {
				server.Transport.DialContext = func(context.Context, string, string) (net.Conn, error) {
					<-t.Context().Done()
					return nil, net.ErrClosed
				}
			}
			rt := transport(server.Transport, 0)
			rt.ConnectTimeout, rt.HeaderTimeout, rt.BodyReadTimeout = time.Second, 2*time.Second, 3*time.Second
			timeouts := 0
			rt.Policy.Observe(func(_ context.Context, e resilience.Event) {
				if e.Kind == resilience.TimedOut {
					timeouts++
				}
			})

			start := time.Now()
			err := send(rt, request(t, "POST", server.URL, nil)).err
			timeout, ok := errors.AsType[*resiliencehttp.TimeoutError](err)
			if !ok || timeout.Phase != tc.phase || time.Since(start) != tc.took || timeouts != 1 {
				t.Errorf("got %v after %v and %d events", err, time.Since(start), timeouts)
			}
			if asNet, ok := err.(net.Error); ok && !asNet.Timeout() {
				t.Errorf("%v does not call itself a timeout", err)
			}
		})
	}
}

func TestCancellationFreesThePermit(t *testing.T) {
	for name, f := range map[string]fault.Fault{"in flight": fault.Hang(), "between attempts": fault.Status(503), "in the body": fault.HangInBody(200)} {
		bubble(t, name, func(t *testing.T) {
			server := serve(t, nil, fault.Times(1, f))
			rt := transport(server.Transport, 0)
			ctx, cancel := context.WithCancel(t.Context())
			time.AfterFunc(50*ms, cancel)
			if err := send(rt, request(t, "GET", server.URL, nil).WithContext(ctx)).err; !errors.Is(err, context.Canceled) {
				t.Errorf("got %v", err)
			}
			send(rt, request(t, "GET", server.URL, nil)).want(t, 200, "ok")
		})
	}
}

func TestOverHTTP2AResetIsRetriedAndABadCertificateIsNot(t *testing.T) {
	injector := fault.Inject(nil, fault.Times(1, fault.Reset()))
	server := httptest.NewUnstartedServer(injector)
	server.EnableHTTP2 = true
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()

	var retries atomic.Int32
	get := func(base http.RoundTripper) answer {
		p := resilience.MustNew(resilience.Config{Name: "api", Retry: resilience.Retry{Attempts: 3, Random: func() float64 {
			retries.Add(1)
			return 0
		}}})
		return send(&resiliencehttp.Transport{Policy: p, Base: base}, request(t, "GET", server.URL, nil))
	}
	get(server.Client().Transport).want(t, 200, "ok")
	if err := get(new(http.Transport)).err; err == nil || retries.Load() != 1 || injector.Requests() != 2 {
		t.Errorf("got %v; %d retries and %d requests in all", err, retries.Load(), injector.Requests())
	}
}

// With no timeout, the outer policy can learn only from the error that the inner one has retried.
func TestPolicyAroundATransportDoesNotRetryAgain(t *testing.T) {
	for name, fetch := range map[string]func(outer, inner *resiliencehttp.Transport, r *http.Request) error{
		"Do with CheckStatus": func(outer, inner *resiliencehttp.Transport, r *http.Request) error {
			_, err := resilience.Do(r.Context(), outer.Policy, func(ctx context.Context) (int, error) {
				return 0, statusOf(inner, r.WithContext(ctx))
			}, resilience.Idempotent())
			return err
		},
		"another Transport": func(outer, _ *resiliencehttp.Transport, r *http.Request) error { return statusOf(outer, r) },
	} {
		bubble(t, name, func(t *testing.T) {
			var attempts atomic.Int32
			server := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				attempts.Add(1)
				w.WriteHeader(http.StatusServiceUnavailable)
			}))
			inner := transport(server.Transport, time.Second)
			err := fetch(transport(inner, resilience.NoTimeout), inner, request(t, "GET", server.URL, nil))
			if stop, ok := errors.AsType[*resilience.Error](err); attempts.Load() != 3 || !ok || stop.Reason != resilience.ReasonNested {
				t.Errorf("%d attempts, want 3; error %v", attempts.Load(), err)
			}
		})
	}
}

func statusOf(through http.RoundTripper, r *http.Request) error {
	response, err := (&http.Client{Transport: through}).Do(r)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return resiliencehttp.CheckStatus(response)
}
