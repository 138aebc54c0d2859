package witness

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/resilience/runtimecheck"
)

// A rig is a faulty server on loopback, and a checker of all that is sent to it.
// It replaces http.DefaultTransport, so that the programs need no hook for tests.
type rig struct {
	*fault.Server
	checker *runtimecheck.Checker

	mu     sync.Mutex
	sentAt []time.Time
}

func newRig(t *testing.T, service http.Handler, script ...fault.Step) *rig {
	r := &rig{Server: fault.NewServer(service, script...), checker: runtimecheck.New(nil)}
	// A connection left idle would keep a bubble's clock from advancing.
	r.Transport.DisableKeepAlives = true
	original := http.DefaultTransport
	http.DefaultTransport = r.checker.Transport(r)
	t.Cleanup(func() {
		r.Close()
		http.DefaultTransport = original
	})
	return r
}

func (r *rig) RoundTrip(request *http.Request) (*http.Response, error) {
	r.mu.Lock()
	r.sentAt = append(r.sentAt, time.Now())
	r.mu.Unlock()
	return r.Transport.RoundTrip(request)
}

// inVirtualTime runs a client whose waits take no time. Its requests are real:
// the bubble's clock stands still while one is on the network.
func inVirtualTime(t *testing.T, client func(context.Context) error) (err error) {
	synctest.Test(t, func(t *testing.T) { err = client(t.Context()) })
	return err
}

func (r *rig) wantRequests(t *testing.T, want int) {
	t.Helper()
	if got := r.Requests(); got != want {
		t.Errorf("%d requests arrived, want %d", got, want)
	}
}

// wantFindings takes "rule/kind in file".
func (r *rig) wantFindings(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, f := range r.checker.Findings() {
		t.Log(f)
		got = append(got, f.Rule+"/"+f.Kind+" in "+f.File)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the run-time check found %q, want %q", got, want)
	}
}

// signalArrival is a service that only says when a request has reached it.
func signalArrival(arrived chan<- struct{}) http.Handler {
	return http.HandlerFunc(func(http.ResponseWriter, *http.Request) { arrived <- struct{}{} })
}

func (r *rig) wantFailureAfter(t *testing.T, requests int, client func(context.Context) error) {
	t.Helper()
	if inVirtualTime(t, client) == nil {
		t.Error("the call succeeded")
	}
	r.wantRequests(t, requests)
}
