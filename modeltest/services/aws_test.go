package services

import (
	"testing"

	examples "github.com/resilvet/resilvet/modeltest/services/testdata/aws"
)

func TestAWS(t *testing.T) {
	a := check(t, "aws")
	compareAttempts(t, a, unavailable, examples.Default, examples.Twice, examples.Nop, examples.Standard, examples.PerCall)
	checkDefaultLayerIsStrict(t, "aws", a)
}
