package services

import (
	"testing"

	"github.com/resilvet/resilvet/internal/trace"
	v1 "github.com/resilvet/resilvet/modeltest/services/testdata/grpcmiddleware1"
	v2 "github.com/resilvet/resilvet/modeltest/services/testdata/grpcmiddleware2"
)

func TestGRPCMiddleware1(t *testing.T) {
	compareAttempts(t, check(t, "grpcmiddleware1"), unavailableRPC, v1.Default, v1.Three, v1.PerCall, v1.DisabledForCall, v1.Fixed)
}

func TestGRPCMiddleware2(t *testing.T) {
	compareAttempts(t, check(t, "grpcmiddleware2"), unavailableRPC, v2.Default, v2.Three, v2.PerCall, v2.DisabledForCall, v2.Fixed)
}

func TestGRPCMiddlewareRetriesOnlyItsDefaultCodes(t *testing.T) {
	retries := check(t, "grpcmiddleware2").RetriesFrom("Fixed")
	if len(retries) == 0 || retries[0].On&(trace.Permanent|trace.Internal) != 0 {
		t.Errorf("got %+v, want a retry of Unavailable and ResourceExhausted alone", retries)
	}
}
