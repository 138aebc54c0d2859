// A server interceptor's deadline is upstream of its handlers.
package app

import (
	"context"
	"time"

	"google.golang.org/grpc"

	"cases/stub/backend"
	"cases/stub/stockpb"
)

func limit(ctx context.Context, req any, _ *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return handler(ctx, req)
}

type server struct {
	stockpb.UnimplementedStockServer
}

func (server) Count(ctx context.Context, _ *stockpb.Item) (*stockpb.Level, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second) // want `cascade/exceeds`
	defer cancel()
	_, err := backend.Get(ctx, "https://api.example/orders")
	return nil, err
}

func Server() *grpc.Server {
	s := grpc.NewServer(grpc.UnaryInterceptor(limit))
	stockpb.RegisterStockServer(s, server{})
	return s
}
