// A gRPC handler leaves a goroutine behind.
package app

import (
	"context"

	"google.golang.org/grpc"

	"cases/stub/backend"
	"cases/stub/stockpb"
)

type server struct {
	stockpb.UnimplementedStockServer
}

func (server) Count(ctx context.Context, in *stockpb.Item) (*stockpb.Level, error) {
	go backend.Ping("https://api.example/orders") // want `nobulkhead/request`
	return &stockpb.Level{}, nil
}

func Register(s *grpc.Server) { stockpb.RegisterStockServer(s, server{}) }
