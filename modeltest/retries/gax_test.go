package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/gax"
)

func TestGax(t *testing.T) {
	a := analyse(t, "gax")
	compare(t, a,
		row{gax.Default, 1},
		row{gax.Stock, unlimited},
		row{gax.OwnLoop, 4},
	)
}
