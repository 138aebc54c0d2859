package services

import (
	"testing"

	examples "github.com/resilvet/resilvet/modeltest/services/testdata/fasthttp"
)

func TestFasthttp(t *testing.T) {
	compareAttempts(t, check(t, "fasthttp"), hangsUp, examples.Get, examples.Put, examples.Post, examples.Delete, examples.Twice)
}
