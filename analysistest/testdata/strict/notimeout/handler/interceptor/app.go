// A server interceptor sets the deadline.
package app

import (
	"context"
	"time"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

func limit(ctx context.Context, req any, _ *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return handler(ctx, req)
}

type server struct {
	stockpb.UnimplementedStockServer
	next stockpb.StockClient
}

func (s *server) Count(ctx context.Context, in *stockpb.Item) (*stockpb.Level, error) {
	return s.next.Count(ctx, in)
}

func Server(conn *grpc.ClientConn) *grpc.Server {
	s := grpc.NewServer(grpc.UnaryInterceptor(limit))
	stockpb.RegisterStockServer(s, &server{next: stockpb.NewStockClient(conn)})
	return s
}
