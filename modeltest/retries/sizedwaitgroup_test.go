package retries

import (
	"testing"

	_ "github.com/resilvet/resilvet/modeltest/retries/testdata/sizedwaitgroup"
)

func TestSizedWaitGroup(t *testing.T) { analyse(t, "sizedwaitgroup") }
