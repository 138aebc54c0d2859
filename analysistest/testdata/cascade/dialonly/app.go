// The deadline is for connecting, not for the calls after it.
package app

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"
)

func check(conn *grpc.ClientConn) error {
	_, err := grpc_health_v1.NewHealthClient(conn).Check(context.Background(), nil)
	return err
}

func Run(address string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	conn, err := grpc.DialContext(ctx, address)
	if err != nil {
		return err
	}
	return check(conn)
}
