// An interceptor takes a new token after Unauthenticated.
package app

import (
	"context"
	"math/rand/v2"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	health "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

type auth struct {
	token string
	login func() string
}

func (a *auth) refreshToken() { a.token = a.login() }

func (a *auth) intercept(ctx context.Context, m string, in, out any, cc *grpc.ClientConn, next grpc.UnaryInvoker, o ...grpc.CallOption) error {
	err := next(metadata.AppendToOutgoingContext(ctx, "token", a.token), m, in, out, cc, o...)
	if status.Code(err) == codes.Unauthenticated {
		a.refreshToken()
	}
	return err
}

func Check(ctx context.Context, addr string, login func() string) error {
	conn, err := grpc.NewClient(addr, grpc.WithUnaryInterceptor((&auth{login: login}).intercept))
	if err != nil {
		return err
	}
	for range 3 {
		_, err = health.NewHealthClient(conn).Check(ctx, &health.HealthCheckRequest{})
		if c := status.Code(err); c != codes.Unauthenticated && c != codes.Unavailable {
			break
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(rand.N(time.Second)):
		}
	}
	return err
}
