package witness

import (
	"testing"

	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/witness/retrypermanent/cured"
	"github.com/resilvet/resilvet/witness/retrypermanent/flawed"
)

func TestRetryPermanent(t *testing.T) {
	forbidden := fault.Always(fault.Status(403))
	t.Run("flawed is refused three times", func(t *testing.T) {
		r := newRig(t, nil, forbidden)
		r.wantFailureAfter(t, 3, flawed.New(r.URL).Verify)
		r.wantFindings(t, "retrypermanent/http in retrypermanent/flawed/accounts.go")
	})
	t.Run("cured asks once", func(t *testing.T) {
		r := newRig(t, nil, forbidden)
		r.wantFailureAfter(t, 1, cured.New(r.URL).Verify)
		r.wantFindings(t)
	})
}
