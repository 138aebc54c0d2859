package retries

import (
	"testing"
)

func TestDskit(t *testing.T) {
	retries := analyseStandIn(t, "dskit").RetriesFrom("Sound")
	if len(retries) != 1 || retries[0].Attempts != 5 {
		t.Errorf("MaxRetries counts attempts: got %+v, want one retry of 5", retries)
	}
}
