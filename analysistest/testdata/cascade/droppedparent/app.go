// The call is given the parent, not the context with the deadline.
package main

import (
	"context"
	"log"
	"time"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

func main() {
	parent := context.Background() // want `cascade/dropped`
	ctx, cancel := context.WithTimeout(parent, 2*time.Second)
	defer cancel()
	log.Print(ctx.Deadline())
	conn, _ := grpc.NewClient("stock:443")
	stockpb.NewStockClient(conn).Count(parent, &stockpb.Item{})
}
