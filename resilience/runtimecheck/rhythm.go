package runtimecheck

import (
	"fmt"
	"slices"
	"time"
)

// immediateGap is the least gap between a failure and its retry that counts as a wait.
const immediateGap = time.Millisecond

// A siteHistory is the rhythm of one call site's repeats.
type siteHistory struct {
	period   time.Duration // the last gap after a success
	periodic bool

	immediateRetries, delayedRetries int
	// One sampler for all gaps, which shows a constant wait, and one for each of
	// the first retries, which show a growing wait that every caller shares.
	allGaps sampler
	nthGaps [3]sampler
}

func (h *siteHistory) notePeriod(gap time.Duration) { h.period, h.periodic = gap, true }

// isPeriod reports whether the site waits as long after a success: then it is
// polling, not retrying.
func (h *siteHistory) isPeriod(gap time.Duration) bool {
	return h.periodic && (gap-h.period).Abs() <= max(h.period/4, immediateGap)
}

// expectGap reserves samples for the retry of an attempt that has just failed.
func (h *siteHistory) expectGap(attempt int, failedAt time.Time) (reserved [2]*sample) {
	reserved[0] = h.allGaps.reserve(failedAt)
	if attempt <= len(h.nthGaps) {
		reserved[1] = h.nthGaps[attempt-1].reserve(failedAt)
	}
	return reserved
}

func (h *siteHistory) judgeGap(label string, earlier finishedCall, gap time.Duration) []suspicion {
	if gap < immediateGap {
		h.immediateRetries++
		// One immediate retry is fair, and full jitter draws a tiny wait now and then.
		if earlier.immediate && h.immediateRetries > 2*h.delayedRetries {
			return []suspicion{{noWait, label + " is retried again and again with no wait"}}
		}
		return nil
	}
	h.delayedRetries++
	for _, s := range earlier.samples {
		if s == nil {
			continue
		}
		s.gap = gap
		if shared, ok := s.sampler.sharedGap(); ok {
			return []suspicion{{lockstep, fmt.Sprintf("retries of %s all wait %v, with no jitter", label, shared.Round(time.Millisecond))}}
		}
	}
	return nil
}

// A sampler looks at a site's first few gaps only: over an endless stream,
// jittered gaps would agree by chance sooner or later. Places go to failures
// rather than to retries, since in a crowd the first retries to arrive are
// merely the shortest waits, which lie close together under any jitter.
type sampler struct {
	samples []*sample
}

type sample struct {
	sampler  *sampler
	failedAt time.Time
	gap      time.Duration // zero until the retry comes
}

// Gaps are in lockstep if all of the first few agree closely or, on a busy
// machine, if half of all agree more loosely.
const (
	firstSamples, firstTolerance = 5, 0.01
	allSamples, allTolerance     = 32, 0.02
)

func (s *sampler) reserve(failedAt time.Time) *sample {
	s.samples = slices.DeleteFunc(s.samples, func(old *sample) bool {
		return old.gap == 0 && failedAt.Sub(old.failedAt) > retryWindow
	})
	if len(s.samples) == allSamples {
		return nil
	}
	reserved := &sample{sampler: s, failedAt: failedAt}
	s.samples = append(s.samples, reserved)
	return reserved
}

func (s *sampler) sharedGap() (time.Duration, bool) {
	if gap, ok := cluster(s.samples[:min(firstSamples, len(s.samples))], firstSamples, firstTolerance); ok {
		return gap, true
	}
	return cluster(s.samples, allSamples/2, allTolerance)
}

// cluster returns a gap that size of the samples exceed by at most tolerance.
func cluster(samples []*sample, size int, tolerance float64) (time.Duration, bool) {
	var gaps []time.Duration
	for _, s := range samples {
		if s.gap > 0 {
			gaps = append(gaps, s.gap)
		}
	}
	slices.Sort(gaps)
	for i := 0; i+size <= len(gaps); i++ {
		if float64(gaps[i+size-1]) <= float64(gaps[i])*(1+tolerance) {
			return gaps[i], true
		}
	}
	return 0, false
}
