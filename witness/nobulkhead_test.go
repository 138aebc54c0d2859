package witness

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/witness/nobulkhead/cured"
	"github.com/resilvet/resilvet/witness/nobulkhead/flawed"
)

func TestNoBulkhead(t *testing.T) {
	const visitors = 100
	wantStuck := func(t *testing.T, want int, views func(url string, lost func(error)) http.Handler) {
		// Each view either reaches the stalled service or is lost; the stuck ones are lost at the end.
		settled := make(chan struct{}, 2*visitors)
		r := newRig(t, signalArrival(settled), fault.Always(fault.AfterApplying(fault.Hang())))
		site := views(r.URL, func(error) { settled <- struct{}{} })
		for range visitors {
			site.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil))
			<-settled
		}
		r.wantRequests(t, want)
		r.Close()
		for range want {
			<-settled
		}
	}
	t.Run("flawed has a call stuck per visitor", func(t *testing.T) { wantStuck(t, visitors, flawed.Views) })
	t.Run("cured has eight stuck", func(t *testing.T) { wantStuck(t, 8, cured.Views) })
}
