// The service config sets a timeout.
package main

import (
	"context"
	"log"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

const config = `{"methodConfig": [{"name": [{"service": "shop.Stock"}], "timeout": "1.5s"}]}`

func main() {
	conn, err := grpc.NewClient("stock:443", grpc.WithDefaultServiceConfig(config))
	if err != nil {
		log.Fatal(err)
	}
	stockpb.NewStockClient(conn).Count(context.Background(), &stockpb.Item{})
}
