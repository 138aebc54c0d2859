package depmap

import (
	"testing"
	"time"
)

func TestScheduleWorstCase(t *testing.T) {
	const second = Span(time.Second)
	limit := func(s Span) Layer { return Layer{Deadline: &Deadline{Value: s}} }
	retry := func(n Count, waited Span) Layer { return Layer{Retry: &Retry{Attempts: n, Waited: waited}} }
	ignored := Layer{Deadline: &Deadline{Value: second, Ignored: true}}
	apart := Layer{Retry: &Retry{Attempts: 5, Apart: true}}
	for name, c := range map[string]struct {
		Schedule
		latency, requests string
	}{
		"nothing":                {nil, "none", "1"},
		"two layers":             {Schedule{retry(2, second), retry(3, 2*second), limit(second)}, "11s", "6"},
		"cut short":              {Schedule{limit(4 * second), retry(3, 0), limit(2 * second)}, "4s", "3"},
		"until the deadline":     {Schedule{limit(4 * second), retry(Unlimited, 0)}, "4s", "unlimited"},
		"for ever":               {Schedule{retry(Unlimited, 0), limit(second)}, "none", "unlimited"},
		"uncounted":              {Schedule{retry(Uncounted, 0), retry(3, 0), limit(second)}, "unknown", "unknown"},
		"unknown timeout":        {Schedule{retry(3, 0), limit(Unknown)}, "unknown", "3"},
		"known over unknown":     {Schedule{limit(second), limit(Unknown)}, "1s", "1"},
		"dropped deadline":       {Schedule{ignored}, "none", "1"},
		"on different failures":  {Schedule{apart, retry(3, 0), limit(second)}, "3s", "5"},
		"more than can be added": {Schedule{retry(1<<20, 0), retry(1<<20, 0), limit(second)}, "none", "unlimited"},
	} {
		if latency, requests := c.Latency().String(), c.Requests().String(); latency != c.latency || requests != c.requests {
			t.Errorf("%s: %s and %s requests, want %s and %s", name, latency, requests, c.latency, c.requests)
		}
	}
}
