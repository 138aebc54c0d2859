package resiliencehttp_test

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

// A till numbers the charges that it applies.
type till struct {
	*fault.Server
	t *testing.T
}

// newTill keeps two keys for an hour, and plays script behind the middleware.
func newTill(t *testing.T, c resiliencehttp.DeduplicateConfig, script ...fault.Step) till {
	var charges atomic.Int32
	charge := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.Header().Set("Location", "/charges")
		w.WriteHeader(201)
		fmt.Fprintf(w, "charge %d of %s", charges.Add(1), body)
	})
	c.Store, c.Logger = resiliencehttp.NewMemoryStore(2, time.Hour), slog.New(slog.DiscardHandler)
	return till{serve(t, resiliencehttp.Deduplicate(fault.Inject(charge, script...), c)), t}
}

func (s till) request(key, body string, header ...string) *http.Request {
	return request(s.t, "POST", s.URL, strings.NewReader(body), append(header, "Idempotency-Key", key)...)
}

func (s till) post(key, body string, header ...string) answer {
	return send(s.Transport, s.request(key, body, header...))
}

func TestDeduplicate(t *testing.T) {
	var defaults resiliencehttp.DeduplicateConfig
	bubble(t, "replays until the key expires", func(t *testing.T) {
		s := newTill(t, defaults)
		s.post("a", "5").want(t, 201, "charge 1 of 5")
		replay := s.post("a", "5")
		replay.want(t, 201, "charge 1 of 5")
		if replay.header.Get("Location") != "/charges" || replay.header.Get(resiliencehttp.ReplayedHeader) != "true" {
			t.Errorf("headers %v", replay.header)
		}
		s.post("a", "6").want(t, 422, "different request")
		s.post("", "5").want(t, 201, "charge 2")
		time.Sleep(time.Hour)
		s.post("a", "5").want(t, 201, "charge 3")
	})
	bubble(t, "keeps callers apart", func(t *testing.T) {
		s := newTill(t, defaults)
		s.post("a", "5", "Authorization", "one").want(t, 201, "charge 1")
		s.post("a", "5", "Authorization", "two").want(t, 201, "charge 2")
	})
	bubble(t, "refuses rather than forgets", func(t *testing.T) {
		s := newTill(t, defaults)
		s.post("a", "5")
		s.post("b", "5")
		s.post("c", "5").want(t, 503, "cannot be detected")
		s.post("a", "5").want(t, 201, "charge 1")
	})
	bubble(t, "lets a client that timed out collect the outcome", func(t *testing.T) {
		s := newTill(t, defaults, fault.Always(fault.Latency(1500*ms)))
		send(transport(s.Transport, time.Second), s.request("a", "5")).want(t, 201, "charge 1")
		if s.Requests() != 3 {
			t.Errorf("%d requests, want a timeout, a conflict and a replay", s.Requests())
		}
	})
	bubble(t, "frees the key after 503 but not after 500", func(t *testing.T) {
		s := newTill(t, defaults, fault.Times(1, fault.Status(503)), fault.Times(1, fault.Status(500)))
		for _, status := range []int{503, 500, 500} {
			s.post("a", "5").want(t, status, "")
		}
	})
	bubble(t, "takes a panic as final", func(t *testing.T) {
		s := newTill(t, defaults, fault.Times(1, fault.AfterApplying(fault.Reset())))
		s.post("a", "5")
		s.post("a", "5").want(t, 500, "may have been applied")
	})
	bubble(t, "bounds bodies and requires a key", func(t *testing.T) {
		s := newTill(t, resiliencehttp.DeduplicateConfig{MaxBody: 4, RequireKey: true})
		s.post("", "5").want(t, 400, "required")
		s.post("a", "12345").want(t, 413, "")
		s.post("a", "5").want(t, 201, "charge 1 of 5")
		s.post("a", "5").want(t, 410, "too large")
	})
}
