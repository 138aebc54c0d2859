package retries

import (
	"testing"

	"github.com/resilvet/resilvet/internal/modelcheck"
	"github.com/resilvet/resilvet/modeltest/retries/testdata/gobreaker"
)

func TestGobreaker(t *testing.T) {
	a := analyse(t, "gobreaker")
	compareBreaker(t, a, gobreaker.StockOne, 6, "the 6th failure in a row")
	compareBreaker(t, a, gobreaker.Stock, 6, "the 6th failure in a row")
	compareBreaker(t, a, gobreaker.Hasty, 3, "a share of at least 3 calls")
	compareBreaker(t, a, gobreaker.Sound, 20, "a share of at least 20 calls")
	compareBreaker(t, a, gobreaker.Counted, 3, "3 failures")
}

func TestGobreakerUsedOnceAtStartUp(t *testing.T) {
	for _, name := range []string{"gobreaker/program", "gobreaker/startup"} {
		if len(analyse(t, name).Breakers) == 0 {
			t.Errorf("%s: the analyzer saw no breaker", name)
		}
	}
}

func TestGobreakerStrict(t *testing.T) {
	modelcheck.Strict(t, "testdata/gobreaker/strict").Want(t, "breaker")
}
