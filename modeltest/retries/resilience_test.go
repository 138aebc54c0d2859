package retries

import (
	"testing"

	"github.com/resilvet/resilvet/internal/modelcheck"
	"github.com/resilvet/resilvet/modeltest/retries/testdata/resilience"
)

func TestResilience(t *testing.T) {
	a := analyse(t, "resilience")
	compare(t, a,
		row{resilience.Default, 1},
		row{resilience.Exponential, 9},
		row{resilience.Proportional, 5},
		row{resilience.NoJitter, 4},
		row{resilience.PostWithNoKey, 1},
		row{resilience.PostWithGeneratedKey, 3},
		row{resilience.Undeclared, 1},
		row{resilience.Declared, 3},
		row{resilience.Marked, 3},
	)
	compareBreaker(t, a, resilience.Guarded, 12, "a share of at least 12 calls")
}

func TestCorrectUseOfResilienceIsCleanUnderStrict(t *testing.T) {
	a := modelcheck.Strict(t, "testdata/resilience/correct")
	if a.Want(t); len(a.Retries) == 0 {
		t.Error("the analyzer saw no retry")
	}
}
