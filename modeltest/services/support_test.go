package services

import (
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/resilvet/resilvet/internal/modelcheck"
	"github.com/resilvet/resilvet/internal/trace"
)

// check analyses a package of examples, and compares the findings with its comments.
func check(t *testing.T, examples string) *modelcheck.Analysis {
	t.Helper()
	a := modelcheck.Analyse(t, filepath.Join("testdata", examples))
	a.Want(t)
	return a
}

// failingServer starts a loopback server that fails each request, and counts them.
type failingServer func(t *testing.T, requests *atomic.Int32) (address string)

func serveHTTP(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func unavailable(t *testing.T, requests *atomic.Int32) string {
	return serveHTTP(t, func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		w.WriteHeader(http.StatusServiceUnavailable)
	})
}

func hangsUp(t *testing.T, requests *atomic.Int32) string {
	return serveHTTP(t, func(http.ResponseWriter, *http.Request) {
		requests.Add(1)
		panic(http.ErrAbortHandler)
	})
}

// example is a function that makes one call to an address.
type example func(address string) error

func (e example) name() string {
	full := runtime.FuncForPC(reflect.ValueOf(e).Pointer()).Name()
	return full[strings.LastIndexByte(full, '.')+1:]
}

// compareAttempts runs each example against a failing server, and checks that the analysis foretold how many requests arrive.
func compareAttempts(t *testing.T, a *modelcheck.Analysis, start failingServer, examples ...example) {
	for _, run := range examples {
		t.Run(run.name(), func(t *testing.T) {
			if len(a.CallsFrom(run.name())) == 0 {
				t.Fatal("the analysis saw no call")
			}
			foretold := 1
			for _, retry := range a.RetriesFrom(run.name()) {
				foretold *= retry.Attempts
			}
			var requests atomic.Int32
			err := run(start(t, &requests))
			if got := int(requests.Load()); got != foretold {
				t.Errorf("%d requests arrived, and the analysis says %d (error: %v)", got, foretold, err)
			}
		})
	}
}

// checkRemote checks how many calls over the network the analysis sees in each function.
func checkRemote(t *testing.T, a *modelcheck.Analysis, want map[string]int) {
	t.Helper()
	for function, n := range want {
		remote := slices.DeleteFunc(a.CallsFrom(function), func(call *trace.Call) bool { return call.Local })
		if len(remote) != n {
			t.Errorf("%s makes %d remote calls, and the analysis says %d", function, n, len(remote))
		}
	}
}

// compareTimeout checks that a library's real timeout is one that the analysis allows for the call in a function.
func compareTimeout(t *testing.T, a *modelcheck.Analysis, function string, actual time.Duration) {
	t.Helper()
	calls := a.CallsFrom(function)
	if len(calls) == 0 || calls[0].Client == nil {
		t.Fatalf("the analysis saw no client in %s", function)
	}
	if limit := calls[0].Client.Timeout; actual < limit.Min || actual > limit.Max {
		t.Errorf("the timeout is %v, and the analysis says %v to %v", actual, limit.Min, limit.Max)
	}
}

// checkDefaultLayerIsStrict checks that only -strict reports a loop around a library's untouched retries.
func checkDefaultLayerIsStrict(t *testing.T, examples string, usual *modelcheck.Analysis) {
	t.Helper()
	const kind = "amplification/default"
	if slices.Contains(usual.Kinds(), kind) || !slices.Contains(modelcheck.Strict(t, filepath.Join("testdata", examples)).Kinds(), kind) {
		t.Errorf("%s must be reported under -strict, and only then", kind)
	}
}

// compareStarter checks that the analysis reports a framework's starter if, and only if, its real server limits no read.
func compareStarter(t *testing.T, examples string, server *http.Server) {
	t.Helper()
	reported := slices.Contains(check(t, examples).Kinds(), "notimeout/server")
	if unlimited := server.ReadTimeout == 0 && server.ReadHeaderTimeout == 0; unlimited != reported {
		t.Errorf("the server has no read timeout: %t; reported: %t", unlimited, reported)
	}
}

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}
