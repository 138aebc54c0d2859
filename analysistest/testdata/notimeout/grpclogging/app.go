// An interceptor that only logs gives none.
package main

import (
	"context"
	"log"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

func logged(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	log.Print(method)
	return invoke(ctx, method, req, reply, cc, opts...)
}

func main() {
	conn, err := grpc.NewClient("stock:443", grpc.WithUnaryInterceptor(logged)) // want `notimeout/grpc`
	if err != nil {
		log.Fatal(err)
	}
	stockpb.NewStockClient(conn).Count(context.Background(), &stockpb.Item{})
}
