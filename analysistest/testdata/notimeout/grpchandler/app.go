// A handler passes on its own context.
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
	return s.next.Count(ctx, in)
}

func Register(s *grpc.Server, conn *grpc.ClientConn) {
	stockpb.RegisterStockServer(s, &server{next: stockpb.NewStockClient(conn)})
}
