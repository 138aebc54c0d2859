package services

import (
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	examples "github.com/resilvet/resilvet/modeltest/services/testdata/grpc"
)

func unavailableRPC(t *testing.T, requests *atomic.Int32) string {
	server := grpc.NewServer(grpc.UnknownServiceHandler(func(any, grpc.ServerStream) error {
		requests.Add(1)
		return status.Error(codes.Unavailable, "down")
	}))
	listener := listen(t)
	go server.Serve(listener)
	t.Cleanup(server.Stop)
	return listener.Addr().String()
}

func TestGRPC(t *testing.T) {
	compareAttempts(t, check(t, "grpc"), unavailableRPC, examples.Bare, examples.Capped, examples.Raised, examples.Disabled)
}
