package grpcmiddleware1

import (
	"context"
	"time"

	middleware "github.com/grpc-ecosystem/go-grpc-middleware"
	retry "github.com/grpc-ecosystem/go-grpc-middleware/retry"
	metrics "github.com/grpc-ecosystem/go-grpc-prometheus"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	health "google.golang.org/grpc/health/grpc_health_v1"
)

var plain = grpc.WithTransportCredentials(insecure.NewCredentials())

func check(target string, interceptor grpc.UnaryClientInterceptor, options ...grpc.CallOption) error {
	conn, _ := grpc.NewClient(target, plain, grpc.WithUnaryInterceptor(interceptor))
	defer conn.Close()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	_, err := health.NewHealthClient(conn).Check(ctx, &health.HealthCheckRequest{}, options...)
	return err
}

func Default(target string) error { return check(target, retry.UnaryClientInterceptor()) }

func Three(target string) error { return check(target, retry.UnaryClientInterceptor(retry.WithMax(3))) }

func PerCall(target string) error {
	return check(target, retry.UnaryClientInterceptor(retry.WithMax(3)), retry.WithMax(2))
}

func DisabledForCall(target string) error {
	return check(target, retry.UnaryClientInterceptor(retry.WithMax(3)), retry.Disable())
}

func Fixed(target string) error {
	return check(target, retry.UnaryClientInterceptor(retry.WithMax(3), retry.WithBackoff(retry.BackoffLinear(time.Millisecond)))) // want nojitter/fixed
}

func dial(target string, options ...retry.CallOption) health.HealthClient {
	conn, _ := grpc.NewClient(target, plain, grpc.WithUnaryInterceptor(retry.UnaryClientInterceptor(options...)))
	return health.NewHealthClient(conn)
}

func Permanent(ctx context.Context, target string) {
	dial(target, retry.WithMax(3), retry.WithCodes(codes.InvalidArgument)).Check(ctx, nil) // want retrypermanent/grpc
}

func TooLong(ctx context.Context, target string) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	dial(target, retry.WithMax(4)).Check(ctx, nil, retry.WithPerRetryTimeout(20*time.Second)) // want cascade/retries "4 × 20s"
}

func Chained(target string) {
	chain := middleware.ChainUnaryClient(metrics.UnaryClientInterceptor, retry.UnaryClientInterceptor())
	conn, _ := grpc.NewClient(target, plain, grpc.WithUnaryInterceptor(chain)) // want notimeout/grpc
	health.NewHealthClient(conn).Check(context.Background(), nil)
}
