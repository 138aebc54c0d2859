// A loop around gRPC's own retry policy.
package main

import (
	"context"
	"log"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

const config = `{"methodConfig":[{"name":[{}],"retryPolicy":{"maxAttempts":4,"initialBackoff":"1s","maxBackoff":"5s","backoffMultiplier":2,"retryableStatusCodes":["UNAVAILABLE"]}}]}`

func main() {
	conn, err := grpc.NewClient("stock:443", grpc.WithDefaultServiceConfig(config))
	if err != nil {
		log.Fatal(err)
	}
	for range 3 { // want `3 × 4 = 12.*amplification/layers`
		if _, err := stockpb.NewStockClient(conn).Count(context.Background(), &stockpb.Item{}); err == nil {
			break
		}
	}
}
