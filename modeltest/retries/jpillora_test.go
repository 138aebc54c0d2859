package retries

import (
	"testing"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/jpillora"
)

func TestJpillora(t *testing.T) {
	a := analyse(t, "jpillora")
	compare(t, a,
		row{jpillora.Default, 9},
		row{jpillora.Jittered, 9},
		row{jpillora.NoRoom, 9},
	)
}
