package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/eapache"
)

func TestEapache(t *testing.T) {
	a := analyse(t, "eapache")
	compare(t, a,
		row{eapache.Constant, 4},
		row{eapache.Jittered, 6},
		row{eapache.JitterOutOfRange, 4},
		row{eapache.Infinite, unlimited},
	)
	compareBreaker(t, a, eapache.Guarded, 5, "5 failures")
}
