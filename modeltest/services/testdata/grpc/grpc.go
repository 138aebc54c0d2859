package grpc

import (
	"context"
	"time"

	"go.opentelemetry.io/contrib/instrumentation/google.golang.org/grpc/otelgrpc"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	health "google.golang.org/grpc/health/grpc_health_v1"
)

var plain = grpc.WithTransportCredentials(insecure.NewCredentials())

func check(ctx context.Context, conn *grpc.ClientConn) error {
	defer conn.Close()
	_, err := health.NewHealthClient(conn).Check(ctx, &health.HealthCheckRequest{})
	return err
}

func Bare(target string) error {
	conn, _ := grpc.NewClient(target, plain, grpc.WithStatsHandler(otelgrpc.NewClientHandler())) // want notimeout/grpc
	return check(context.Background(), conn)
}

func perMethod(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	if method == "/grpc.health.v1.Health/Check" {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Second)
		defer cancel()
	}
	return invoke(ctx, method, req, reply, cc, opts...)
}

func OwnInterceptor(target string) error {
	conn, _ := grpc.NewClient(target, plain, grpc.WithUnaryInterceptor(perMethod))
	return check(context.Background(), conn)
}

func UnknownInterceptor(target string, interceptor grpc.UnaryClientInterceptor) error {
	conn, _ := grpc.NewClient(target, plain, grpc.WithUnaryInterceptor(interceptor))
	return check(context.Background(), conn)
}

const eightAttempts = `{"methodConfig": [{"name": [{"service": "grpc.health.v1.Health"}], "timeout": "60s", "retryPolicy": {
	"maxAttempts": 8, "initialBackoff": "0.001s", "maxBackoff": "0.002s", "backoffMultiplier": 2, "retryableStatusCodes": ["UNAVAILABLE"]}}]}`

func Capped(target string) error {
	conn, _ := grpc.NewClient(target, plain, grpc.WithDefaultServiceConfig(eightAttempts))
	return check(context.Background(), conn)
}

func Raised(target string) error {
	conn, _ := grpc.NewClient(target, plain, grpc.WithDefaultServiceConfig(eightAttempts), grpc.WithMaxCallAttempts(7))
	return check(context.Background(), conn)
}

func Disabled(target string) error {
	conn, _ := grpc.NewClient(target, plain, grpc.WithDefaultServiceConfig(eightAttempts), grpc.WithDisableRetry())
	return check(context.Background(), conn)
}
