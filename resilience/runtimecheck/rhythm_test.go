package runtimecheck

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestJitterIsRarelyTakenForLockstep(t *testing.T) {
	const sites, calls, retries = 2000, 40, 3
	random := rand.New(rand.NewPCG(1, 1))
	for _, tc := range []struct {
		name      string
		low, high float64
		tolerated int
	}{{"full", 0, 1, 0}, {"equal", 0.5, 1, 0}, {"±10%", 0.9, 1.1, 4}} {
		accused := 0
		for range sites {
			var history siteHistory
			var found []suspicion
			for i := range calls * retries {
				failure := finishedCall{samples: history.expectGap(i%retries+1, time.Time{})}
				gap := time.Duration((tc.low + (tc.high-tc.low)*random.Float64()) * float64(time.Second))
				found = append(found, history.judgeGap("", failure, gap)...)
			}
			accused += min(len(found), 1)
		}
		t.Logf("%s jitter: %d of %d sites reported", tc.name, accused, sites)
		if accused > tc.tolerated {
			t.Errorf("want at most %d", tc.tolerated)
		}
	}
}
