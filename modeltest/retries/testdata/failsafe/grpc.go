package failsafe

import (
	"context"
	"time"

	"github.com/failsafe-go/failsafe-go/failsafegrpc"
	"google.golang.org/grpc"
	health "google.golang.org/grpc/health/grpc_health_v1"
)

func Interceptor(ctx context.Context) error {
	retry := failsafegrpc.NewRetryPolicyBuilder[int]().WithDelay(time.Second).Build() // want nojitter/fixed
	conn, err := grpc.NewClient("stock.invalid", grpc.WithUnaryInterceptor(failsafegrpc.NewUnaryClientInterceptor(retry)))
	if err != nil {
		return err
	}
	_, err = health.NewHealthClient(conn).Check(ctx, nil)
	return err
}
