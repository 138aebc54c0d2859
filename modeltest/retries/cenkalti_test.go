package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/cenkalti"
)

func TestCenkalti(t *testing.T) {
	a := analyse(t, "cenkalti")
	compare(t, a,
		row{cenkalti.DefaultTwo, timed},
		row{cenkalti.ZeroRetriesThree, unlimited},
		row{cenkalti.DefaultFour, timed},
		row{cenkalti.ThreeRetries, 4},
		row{cenkalti.ZeroRetriesFour, 1},
		row{cenkalti.NoFactor, unlimited},
		row{cenkalti.PermanentLiteral, timed},
		row{cenkalti.OwnLoop, timed},
		row{cenkalti.DefaultFive, timed},
		row{cenkalti.LiteralFive, 4},
		row{cenkalti.DefaultSix, timed},
		row{cenkalti.LiteralSix, 4},
		row{cenkalti.DefaultSeven, timed},
		row{cenkalti.LiteralSeven, 4},
		row{cenkalti.PermanentSeven, timed},
	)
}
