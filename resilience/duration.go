package resilience

import (
	"math"
	"time"
)

const forever = time.Duration(math.MaxInt64)

// until is [time.Until] with the zero time meaning no deadline.
func until(deadline time.Time) time.Duration {
	if deadline.IsZero() {
		return forever
	}
	return time.Until(deadline)
}

// addSaturating adds two durations that are not negative.
func addSaturating(a, b time.Duration) time.Duration {
	return a + min(b, forever-a)
}
