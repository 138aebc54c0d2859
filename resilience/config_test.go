package resilience_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

func TestInvalidConfigIsRefused(t *testing.T) {
	for want, c := range map[string]resilience.Config{
		"Name is required":                      {},
		"Timeout is 30ns: is its unit missing?": {Timeout: 30},
		"Timeout is negative":                   {Timeout: -time.Second},
		"Timeout is above Total":                {Timeout: 10 * time.Second, Total: 5 * time.Second},
		"MinAttempt is above":                   {Timeout: time.Second, MinAttempt: time.Minute},
		"Retry.Attempts is required":            {Retry: resilience.Retry{Wait: time.Second}},
		"Retry.Attempts is negative":            {Retry: resilience.Retry{Attempts: -1}},
		"Retry.Wait is above":                   {Retry: resilience.Retry{Attempts: 2, Wait: time.Minute, MaxWait: time.Second}},
		"Retry.Jitter is unknown":               {Retry: resilience.Retry{Attempts: 2, Jitter: 9}},
		"Retry.Backoff is unknown":              {Retry: resilience.Retry{Attempts: 2, Backoff: 9}},
		"Ratio is not between":                  {Retry: resilience.Retry{Attempts: 2, Budget: resilience.Budget{Ratio: 10}}},
		"both Unlimited and limited":            {Retry: resilience.Retry{Attempts: 2, Budget: resilience.Budget{Unlimited: true, Burst: 1}}},
		"Breaker.FailureRate must":              {Breaker: resilience.Breaker{FailureRate: math.NaN()}},
		"Breaker.MinCalls is required":          {Breaker: resilience.Breaker{FailureRate: 0.5}},
		"Breaker.Window is required":            {Breaker: resilience.Breaker{Probes: 1}},
		"Breaker.OpenFor is required":           {Breaker: resilience.Breaker{MinCalls: 1}},
		"MaxConcurrent must be positive":        {Bulkhead: resilience.Bulkhead{MaxQueue: 1}},
		"need each other":                       {Bulkhead: resilience.Bulkhead{MaxConcurrent: 1, MaxQueue: 1}},
		"KillSwitch.MaxAge is negative":         {KillSwitch: &resilience.KillSwitch{MaxAge: -1}},
	} {
		if _, err := resilience.New(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := resilience.NewShedder(resilience.ShedderConfig{Name: "api"}); err == nil {
		t.Error("a shedder was built with no limit")
	}
}
