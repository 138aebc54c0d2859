package retries

import (
	"testing"

	_ "github.com/resilvet/resilvet/modeltest/retries/testdata/conc"
)

func TestConc(t *testing.T) { analyse(t, "conc") }
