package retries

import (
	"testing"

	_ "github.com/resilvet/resilvet/modeltest/retries/testdata/outofsight"
)

func TestPoliciesOutOfSightAreNotReported(t *testing.T) {
	if a := analyse(t, "outofsight"); len(a.Calls) == 0 {
		t.Error("the analyzer saw no remote call")
	}
}
