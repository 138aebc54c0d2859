package resiliencehttp_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

func TestDeadlineAndShed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shedder, _ := resilience.NewShedder(resilience.ShedderConfig{Name: "api", Bulkhead: resilience.Bulkhead{MaxConcurrent: 1}})
		stuck := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/stream" {
				w.(http.Flusher).Flush()
			}
			<-r.Context().Done()
		})
		server := serve(t, resiliencehttp.Shed(resiliencehttp.Deadline(stuck, time.Second), shedder))

		time.AfterFunc(ms, func() {
			shed := send(server.Transport, request(t, "GET", server.URL, nil))
			shed.want(t, 503, `{"title":"Service Unavailable","status":503,"detail":"The server is overloaded."}`)
			if shed.header.Get("Content-Type") != "application/problem+json" || shed.header.Get("Retry-After") != "1" {
				t.Errorf("headers %v", shed.header)
			}
		})
		send(server.Transport, request(t, "GET", server.URL, nil)).want(t, 504, "ran out of time")
		if begun := send(server.Transport, request(t, "GET", server.URL+"/stream", nil)); begun.status != 200 || begun.body != "" {
			t.Errorf("a response already begun became %+v", begun)
		}
	})
}

func TestDeadlineAllowsHijacking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := serve(t, resiliencehttp.Deadline(fault.Inject(nil, fault.Always(fault.Reset())), time.Second))
		if err := send(server.Transport, request(t, "GET", server.URL, nil)).err; !errors.Is(err, io.EOF) {
			t.Errorf("got %v", err)
		}
	})
}

func TestProblemFor(t *testing.T) {
	for want, err := range map[int]error{
		503: &resilience.Error{Reason: resilience.ReasonOpen},
		504: &resilience.Error{Reason: resilience.ReasonAttempts, Attempts: 3, Err: context.DeadlineExceeded},
		502: &resilience.Error{Reason: resilience.ReasonOpen, Attempts: 1, Err: &resiliencehttp.StatusError{Code: 500}},
		500: &resiliencehttp.StatusError{Code: 401},
	} {
		if got := resiliencehttp.ProblemFor(err).Status; got != want {
			t.Errorf("%v gives %d, want %d", err, got, want)
		}
	}
}
