// The service config limits another service.
package main

import (
	"context"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

func main() {
	conn, _ := grpc.NewClient("stock:443", grpc.WithDefaultServiceConfig(`{"methodConfig":[{"name":[{"service":"shop.Prices"}],"timeout":"1s"}]}`)) // want `notimeout/grpc`
	stockpb.NewStockClient(conn).Count(context.Background(), &stockpb.Item{})
}
