package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/sethvargo"
)

func TestSethvargo(t *testing.T) {
	a := analyse(t, "sethvargo")
	compare(t, a,
		row{sethvargo.Constant, unlimited},
		row{sethvargo.OnlyTimeouts, 3},
		row{sethvargo.Fibonacci, 6},
		row{sethvargo.Jittered, 5},
		row{sethvargo.Nanoseconds, 3},
	)
}
