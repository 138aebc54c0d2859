package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/failsafe"
)

func TestFailsafe(t *testing.T) {
	a := analyse(t, "failsafe")
	compare(t, a,
		row{failsafe.Default, 3},
		row{failsafe.Backoff, 5},
		row{failsafe.Jittered, 4},
		row{failsafe.ZeroAttempts, unlimited},
		row{failsafe.Narrowed, 3},
		row{failsafe.FallbackInside, 3},
		row{failsafe.Transport, 3},
		row{failsafe.Request, 3},
	)
	compareBreaker(t, a, failsafe.Stock, 1, "the first failure")
	compareBreaker(t, a, failsafe.Hasty, 4, "a share of at least 4 calls")
}
