package witness

import (
	"testing"

	"github.com/resilvet/resilvet/resilience/fault"
	"github.com/resilvet/resilvet/witness/amplification/cured"
	"github.com/resilvet/resilvet/witness/amplification/flawed"
)

func TestAmplification(t *testing.T) {
	down := fault.Always(fault.Status(503))
	t.Run("flawed sends three times three", func(t *testing.T) {
		r := newRig(t, nil, down)
		r.wantFailureAfter(t, 9, flawed.New(r.URL).Sync)
	})
	t.Run("cured sends three", func(t *testing.T) {
		r := newRig(t, nil, down)
		r.wantFailureAfter(t, 3, cured.New(r.URL).Sync)
	})
}
