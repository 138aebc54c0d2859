package resiliencegrpc

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/runtimecheck"
)

// CheckClient shows a connection's unary calls to c. Put it last in the chain,
// where it sees each attempt and the deadline that the others have set.
func CheckClient(c *runtimecheck.Checker) grpc.UnaryClientInterceptor {
	return func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
		payload := hashMessage(c, request)
		// A connection learns its service config only when it first connects.
		configPending := conn.GetState() != connectivity.Ready
		end := c.Begin(ctx, runtimecheck.Call{
			Protocol:   runtimecheck.GRPC,
			Label:      method,
			Target:     conn.Target() + method,
			Credential: outgoing(ctx, "authorization"),
			Timeout:    configuredTimeout(conn, method),
			Bounded:    configPending,
		})
		err := invoke(ctx, method, request, reply, conn, options...)
		code := status.Code(err)
		end(runtimecheck.Outcome{
			Failure:   failureOf(code),
			Status:    code.String(),
			Payload:   payload,
			Unbounded: configPending && configuredTimeout(conn, method) == 0,
		})
		return err
	}
}

// CheckServer lets c compare outbound calls with the deadline of the unary call
// being served. Put it last in the chain.
func CheckServer(c *runtimecheck.Checker) grpc.UnaryServerInterceptor {
	return func(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
		ctx, done := c.Serve(ctx)
		defer done()
		return handle(ctx, request)
	}
}

func configuredTimeout(conn *grpc.ClientConn, method string) time.Duration {
	if timeout := conn.GetMethodConfig(method).Timeout; timeout != nil {
		return *timeout
	}
	return 0
}

func hashMessage(c *runtimecheck.Checker, request any) uint64 {
	message, ok := request.(proto.Message)
	if !ok {
		return 0
	}
	encoded, err := proto.MarshalOptions{Deterministic: true}.Marshal(message)
	if err != nil {
		return 0
	}
	return c.Hash(encoded)
}

func failureOf(code codes.Code) runtimecheck.Failure {
	switch {
	case code == codes.OK, code == codes.NotFound: // waiting for a resource to appear is polling
		return runtimecheck.NoFailure
	case code == codes.Unauthenticated:
		return runtimecheck.Unauthenticated
	case classOf(code) == resilience.Permanent:
		return runtimecheck.Permanent
	}
	return runtimecheck.MaybeApplied
}
