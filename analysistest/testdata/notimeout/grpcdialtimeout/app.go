// DialContext's deadline concerns connecting only.
package main

import (
	"context"
	"log"
	"time"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

func dial() *grpc.ClientConn {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	conn, err := grpc.DialContext(ctx, "stock:443", grpc.WithBlock()) // want `notimeout/grpc`
	if err != nil {
		log.Fatal(err)
	}
	return conn
}

func main() {
	stockpb.NewStockClient(dial()).Count(context.Background(), &stockpb.Item{})
}
