package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/avast"
)

func TestAvast(t *testing.T) {
	a := analyse(t, "avast")
	compare(t, a,
		row{avast.DefaultThree, 10},
		row{avast.DefaultFour, 10},
		row{avast.DefaultFive, 10},
		row{avast.BackOffAlone, 4},
		row{avast.FullJitter, 4},
		row{avast.Endless, unlimited},
		row{avast.Unrecoverable, 10},
		row{avast.OnlyTimeouts, 3},
		row{avast.OwnDelay, 3},
	)
}
