// An interceptor gives every call a deadline.
package main

import (
	"context"
	"log"
	"time"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

func limit(d time.Duration) grpc.UnaryClientInterceptor {
	return func(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
		ctx, cancel := context.WithTimeout(ctx, d)
		defer cancel()
		return invoke(ctx, method, req, reply, cc, opts...)
	}
}

func main() {
	var options []grpc.DialOption
	options = append(options, grpc.WithChainUnaryInterceptor(limit(2*time.Second)))
	conn, err := grpc.NewClient("stock:443", options...)
	if err != nil {
		log.Fatal(err)
	}
	stockpb.NewStockClient(conn).Count(context.Background(), &stockpb.Item{})
}
