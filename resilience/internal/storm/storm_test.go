package storm

import (
	"flag"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

var (
	plotPath = flag.String("plot", "", "write the plot to this SVG file")
	seed     = flag.Uint64("seed", 1, "seed of the traffic and the jitter")
)

const (
	quiet, busy         = 40, 130
	shortBlip, longBlip = 1750 * time.Millisecond, 8 * time.Second
)

var (
	fixed    = resilience.Retry{Attempts: 4, Wait: time.Second, Backoff: resilience.Fixed, Jitter: resilience.NoJitter}
	jittered = resilience.Retry{Attempts: 4, Wait: time.Second, Backoff: resilience.Exponential, Jitter: resilience.ProportionalJitter}
)

func unbudgeted(r resilience.Retry) resilience.Retry {
	r.Budget.Unlimited = true
	return r
}

type run struct {
	scenario
	record
}

// load is attempts per call from the start of the blip until 5 s after its end.
func (r *run) load() float64 {
	end := blipStart + r.blip + 5*time.Second
	return r.attempts.sum(blipStart, end) / r.calls.sum(blipStart, end)
}

// peak is the highest rate of attempts in one bin, per second.
func (r *run) peak() int { return slices.Max(r.attempts[:]) * binsPerSec }

// finalSuccess is the share of calls that succeed in the last 5 s.
func (r *run) finalSuccess() float64 {
	return min(1, r.successes.sum(runLength-5*time.Second, runLength)/r.calls.sum(runLength-5*time.Second, runLength))
}

func TestRetryStorm(t *testing.T) {
	var runs []*run
	play := func(sc scenario, recovers bool) *run {
		r := &run{sc, simulate(t, sc, *seed)}
		runs = append(runs, r)
		t.Logf("%-44s load %.2f×, peak %4d/s, %3.0f%% succeed at the end", r.title, r.load(), r.peak(), 100*r.finalSuccess())
		if recovers && r.finalSuccess() < 0.95 || !recovers && r.finalSuccess() > 0.05 {
			t.Errorf("%s: want recovery to be %v", r.title, recovers)
		}
		return r
	}

	play(scenario{"Fixed wait, headroom, short blip", quiet, shortBlip, unbudgeted(fixed)}, true)
	snowball := play(scenario{"Fixed wait, busy, short blip", busy, shortBlip, unbudgeted(fixed)}, false)
	spread := play(scenario{"Backoff and jitter, busy, short blip", busy, shortBlip, unbudgeted(jittered)}, true)
	if spread.peak() > snowball.peak()*3/4 {
		t.Errorf("jitter cut the peak only from %d to %d", snowball.peak(), spread.peak())
	}

	play(scenario{"Backoff and jitter, busy, long blip", busy, longBlip, unbudgeted(jittered)}, false)
	for _, budgeted := range []*run{
		play(scenario{"Fixed wait and budget, busy, long blip", busy, longBlip, fixed}, true),
		play(scenario{"Backoff, jitter and budget, busy, long blip", busy, longBlip, jittered}, true),
	} {
		if load := budgeted.load(); load < 1.05 || load > 1.12 {
			t.Errorf("%s: load %.3f×, want about 1.1×", budgeted.title, load)
		}
	}

	if *plotPath != "" {
		if err := os.WriteFile(*plotPath, plot(runs), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestSeedDecidesTheRun(t *testing.T) {
	sc := scenario{rate: quiet, blip: longBlip, retry: unbudgeted(jittered)}
	first := simulate(t, sc, *seed)
	if simulate(t, sc, *seed) != first {
		t.Error("the same seed gave another run")
	}
	if simulate(t, sc, *seed+1) == first {
		t.Error("another seed gave the same run")
	}
}
