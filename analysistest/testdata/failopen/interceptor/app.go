// A gRPC interceptor runs the handler when the check errs.
package app

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cases/stub/backend"
)

func Authenticate(ctx context.Context, req any, _ *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	who, err := backend.Get(ctx, "https://sso.example/me")
	if err == nil && len(who) == 0 {
		return nil, status.Error(codes.Unauthenticated, "unknown caller")
	}
	return handler(ctx, req) // want `failopen/handler`
}
