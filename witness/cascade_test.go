package witness

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/resilvet/resilvet/resilience/resiliencehttp"
	"github.com/resilvet/resilvet/witness/cascade/cured"
	"github.com/resilvet/resilvet/witness/cascade/flawed"
)

func TestCascade(t *testing.T) {
	// The backend works until its request is cancelled, and shows the test that request.
	backend := func(t *testing.T) (*rig, <-chan context.Context) {
		work := make(chan context.Context, 2)
		return newRig(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			work <- r.Context()
			<-r.Context().Done()
			panic(http.ErrAbortHandler)
		})), work
	}
	ask := func(t *testing.T, front http.Handler, want int) {
		answer := httptest.NewRecorder()
		front.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/", nil))
		if answer.Code != want {
			t.Errorf("the caller got %d, want %d", answer.Code, want)
		}
	}

	t.Run("flawed works on after the caller has left", func(t *testing.T) {
		r, work := backend(t)
		reports := flawed.Reports(r.URL)
		ask(t, reports.Handler(), http.StatusServiceUnavailable)
		abandoned := <-work

		// A second request runs under the checker, and gives the first another Limit to stop.
		ask(t, http.TimeoutHandler(r.checker.Handler(reports), flawed.Limit, ""), http.StatusServiceUnavailable)
		<-work
		if abandoned.Err() != nil {
			t.Error("the backend stopped")
		}
		r.wantFindings(t, "cascade/dropped in cascade/flawed/reports.go")
	})
	t.Run("cured stops the work", func(t *testing.T) {
		r, work := backend(t)
		reports := cured.Reports(r.URL)
		for _, front := range []http.Handler{reports.Handler(), resiliencehttp.Deadline(r.checker.Handler(reports), cured.Limit)} {
			ask(t, front, http.StatusGatewayTimeout)
			<-(<-work).Done() // blocks if the backend works on
		}
		r.wantFindings(t)
	})
}
