// The handler relies on its caller's deadline.
package app

import (
	"context"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

type server struct {
	stockpb.UnimplementedStockServer
	next stockpb.StockClient
}

func (s *server) Count(ctx context.Context, in *stockpb.Item) (*stockpb.Level, error) {
	return s.next.Count(ctx, in) // want `notimeout/handler`
}

func Register(s *grpc.Server, conn *grpc.ClientConn) {
	stockpb.RegisterStockServer(s, &server{next: stockpb.NewStockClient(conn)})
}
