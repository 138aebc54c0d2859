// Package resiliencegrpc applies resilience policies and run-time checks to gRPC.
package resiliencegrpc

import (
	"context"
	"slices"
	"sync/atomic"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/resilvet/resilvet/resilience"
)

// KeyMetadata is the outgoing metadata entry that makes a call safe to retry.
const KeyMetadata = "idempotency-key"

// UnaryClient runs each unary call under p. A call is retried only if it has
// [KeyMetadata], its full method name is among idempotent, its .proto file gives
// it an idempotency_level, or the policy is [resilience.Config.Idempotent].
//
// Its errors work with both package status and package resilience. A rejection
// by the breaker or the kill switch is Unavailable; by the bulkhead, ResourceExhausted.
func UnaryClient(p *resilience.Policy, idempotent ...string) grpc.UnaryClientInterceptor {
	return func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
		var repeatable resilience.Option
		if slices.Contains(idempotent, method) || outgoing(ctx, KeyMetadata) != "" || declaredIdempotent(method) {
			repeatable = resilience.Idempotent()
		}
		_, err := resilience.Do(ctx, p, func(ctx context.Context) (struct{}, error) {
			var trailer metadata.MD
			err := invoke(ctx, method, request, reply, conn, append(slices.Clip(options), grpc.Trailer(&trailer))...)
			return struct{}{}, classed(err, trailer)
		}, repeatable)
		return withStatus(err)
	}
}

// StreamClient opens each stream under p, and never retries one. The stream
// holds a bulkhead permit, and is bound by the policy's timeouts, until it ends;
// use [resilience.NoTimeout] for streams that last. The breaker counts only the opening.
func StreamClient(p *resilience.Policy) grpc.StreamClientInterceptor {
	return func(ctx context.Context, desc *grpc.StreamDesc, conn *grpc.ClientConn, method string, open grpc.Streamer, options ...grpc.CallOption) (grpc.ClientStream, error) {
		var kept resilience.Stream
		// The stream may finish before Do has handed its attempt over.
		var finished atomic.Bool
		onFinish := grpc.OnFinish(func(err error) {
			finished.Store(true)
			kept.Close(classed(err, nil))
		})
		stream, err := resilience.Do(ctx, p, func(ctx context.Context) (grpc.ClientStream, error) {
			stream, err := open(ctx, desc, conn, method, append(slices.Clip(options), onFinish)...)
			return stream, classed(err, nil)
		}, resilience.Once(), resilience.KeepOpen(&kept))
		if err != nil || finished.Load() {
			kept.Close(nil)
		}
		return stream, withStatus(err)
	}
}

func outgoing(ctx context.Context, name string) string {
	md, _ := metadata.FromOutgoingContext(ctx)
	return first(md, name)
}

func first(md metadata.MD, name string) string {
	if values := md.Get(name); len(values) > 0 {
		return values[0]
	}
	return ""
}
