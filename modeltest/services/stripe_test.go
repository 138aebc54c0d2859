package services

import (
	"testing"

	examples "github.com/resilvet/resilvet/modeltest/services/testdata/stripe"
)

func TestStripe(t *testing.T) {
	a := check(t, "stripe")
	compareAttempts(t, a, hangsUp, examples.Default, examples.Once)
	checkDefaultLayerIsStrict(t, "stripe", a)
}
