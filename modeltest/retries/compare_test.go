package retries

import (
	"context"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/modelcheck"
	"github.com/resilvet/resilvet/internal/trace"
)

// example sends one request through client, under some library.
type example func(ctx context.Context, client *http.Client) error

func (e example) name() string {
	return ir.LastName(runtime.FuncForPC(reflect.ValueOf(e).Pointer()).Name())
}

// The counts of attempts that are no number.
const (
	unlimited = -1
	// timed is as many as fit before a clock ends them.
	timed = -2
)

// patience is how often the dependency fails before it lets an unlimited retry succeed.
const patience = 40

// row is an example, and how often it sends a request that keeps timing out.
type row struct {
	run      example
	attempts int
}

// dependency is a transport that fails in one way, and notes when it is asked.
type dependency struct {
	failure trace.Failures
	asked   []time.Time
}

func (d *dependency) RoundTrip(request *http.Request) (*http.Response, error) {
	d.asked = append(d.asked, time.Now())
	status := d.failure.Status()
	switch {
	case len(d.asked) > patience:
		status = http.StatusOK
	case d.failure == trace.Timeout:
		return nil, &net.OpError{Op: "read", Net: "tcp", Err: os.ErrDeadlineExceeded}
	case d.failure == trace.Refused:
		return nil, &net.OpError{Op: "dial", Net: "tcp", Err: syscall.ECONNREFUSED}
	}
	return &http.Response{StatusCode: status, Header: http.Header{}, Body: io.NopCloser(strings.NewReader("")), Request: request}, nil
}

// waits runs an example in virtual time, and returns the pauses between its attempts.
func waits(t *testing.T, run example, failure trace.Failures) (pauses []time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		// Some libraries seed their jitter from the clock, which starts alike in every bubble.
		time.Sleep(rand.N(time.Second))
		d := &dependency{failure: failure}
		_ = run(t.Context(), &http.Client{Transport: d})
		if len(d.asked) == 0 {
			t.Fatal("the example sent no request")
		}
		for i := range d.asked[1:] {
			pauses = append(pauses, d.asked[i+1].Sub(d.asked[i]))
		}
	})
	return pauses
}

// compare checks, for each row, that the library and the analyzer agree on the
// attempts, on which failures are retried, and on the length and jitter of each wait.
func compare(t *testing.T, a *modelcheck.Analysis, rows ...row) {
	for _, r := range rows {
		t.Run(r.run.name(), func(t *testing.T) {
			said := new(trace.Retry)
			said.Attempts = 1
			if retries := a.RetriesFrom(r.run.name()); len(retries) > 0 {
				said = retries[0]
			}
			compareAttempts(t, r, said)
			for failure := range (trace.Timeout | trace.Refused | trace.Unavailable | trace.Throttled | trace.BadRequest).Each {
				if retried := len(waits(t, r.run, failure)) > 0; retried != (said.Sure&failure != 0) {
					t.Errorf("retried after %s: the library %t, the analyzer %t", failure.Describe(trace.HTTP), retried, !retried)
				}
			}
			compareWaits(t, r.run, said)
		})
	}
}

func compareAttempts(t *testing.T, r row, said *trace.Retry) {
	modelled := said.Attempts
	if said.Unlimited {
		if modelled = unlimited; said.Timed {
			modelled = timed
		}
	}
	made := len(waits(t, r.run, trace.Timeout)) + 1
	if made > patience {
		made = unlimited
	} else if r.attempts == timed && made > 1 {
		made = timed
	}
	if made != r.attempts || modelled != r.attempts {
		t.Errorf("attempts: the library %d, the analyzer %d, want %d", made, modelled, r.attempts)
	}
}

func compareWaits(t *testing.T, run example, said *trace.Retry) {
	const runs, rounding = 12, time.Microsecond
	// drawn holds, for each wait, what it came to in every run.
	drawn := map[int][]time.Duration{}
	for range runs {
		for i, pause := range waits(t, run, trace.Timeout) {
			drawn[i] = append(drawn[i], pause)
		}
	}
	if len(said.Waits) == 0 && len(drawn) > 0 && slices.Max(drawn[0]) > 0 {
		t.Errorf("the library waits %s, and the analyzer says that it does not", drawn[0][0])
	}
	for i, wait := range said.Waits {
		if len(drawn[i]) < runs {
			break
		}
		least, most := slices.Min(drawn[i]), slices.Max(drawn[i])
		if !wait.Known || least < wait.Min-rounding || most > wait.Max+rounding {
			t.Errorf("wait %d: the library %s to %s, the analyzer %s to %s (known: %t)", i+1, least, most, wait.Min, wait.Max, wait.Known)
		}
		// A wide draw that is clipped to a cap can come out the same in every run, so only the first waits must differ.
		if varies := least != most; varies != (wait.Jitter == trace.Jittered) && (varies || i < 2) {
			t.Errorf("jitter of wait %d: the library %t, the analyzer %t", i+1, varies, !varies)
		}
	}
}

// analyse runs the analyzer on a package of examples, and holds its findings to their comments.
func analyse(t *testing.T, name string, rules ...string) *modelcheck.Analysis {
	t.Helper()
	a := modelcheck.Analyse(t, "testdata/"+name)
	a.Want(t, rules...)
	return a
}

// guardedDependencies has one for each example. Its breaker is a global, and is still open when a test runs again.
var guardedDependencies = map[uintptr]*dependency{}

// opensAfter returns how many requests fail before an example's breaker holds the next one back.
func opensAfter(run example) int {
	key := reflect.ValueOf(run).Pointer()
	if guardedDependencies[key] == nil {
		guardedDependencies[key] = &dependency{failure: trace.Timeout}
		for range patience {
			_ = run(context.Background(), &http.Client{Transport: guardedDependencies[key]})
		}
	}
	return len(guardedDependencies[key].asked)
}

// breakerOf returns the breaker that the analyzer sees around an example's request.
func breakerOf(t *testing.T, a *modelcheck.Analysis, run example) *trace.Breaker {
	t.Helper()
	calls := a.CallsFrom(run.name())
	if len(calls) == 0 || calls[0].Breaker == nil {
		t.Fatalf("%s: the analyzer saw no call under a breaker", run.name())
	}
	return calls[0].Breaker
}

// compareBreaker checks the failures that open an example's breaker against what the analyzer says of it.
func compareBreaker(t *testing.T, a *modelcheck.Analysis, run example, failures int, threshold string) {
	t.Helper()
	if got := opensAfter(run); got != failures {
		t.Errorf("%s: the library opens after %d failures, want %d", run.name(), got, failures)
	}
	if got := breakerOf(t, a, run).Threshold; got != threshold {
		t.Errorf("%s: the analyzer says %q, want %q", run.name(), got, threshold)
	}
}
