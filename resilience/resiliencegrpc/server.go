package resiliencegrpc

import (
	"context"
	"time"

	"google.golang.org/grpc"

	"github.com/resilvet/resilvet/resilience"
)

// UnaryDeadline gives each handler at most limit, whether or not its caller set a deadline.
func UnaryDeadline(limit time.Duration) grpc.UnaryServerInterceptor {
	if limit <= 0 {
		panic("resiliencegrpc: UnaryDeadline needs a positive limit")
	}
	return func(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return handle(ctx, request)
	}
}

// UnaryShed answers ResourceExhausted to the calls that s has no room for.
func UnaryShed(s *resilience.Shedder) grpc.UnaryServerInterceptor {
	return func(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
		release, err := s.Admit(ctx)
		if err != nil {
			return nil, withStatus(err)
		}
		defer release()
		return handle(ctx, request)
	}
}

// StreamShed is [UnaryShed] for streams.
func StreamShed(s *resilience.Shedder) grpc.StreamServerInterceptor {
	return func(server any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
		release, err := s.Admit(stream.Context())
		if err != nil {
			return withStatus(err)
		}
		defer release()
		return handle(server, stream)
	}
}
