// A 404 and a gRPC NotFound are expected answers.
package app

import (
	"context"
	"net/http"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"cases/stub/stockpb"
)

var client = &http.Client{Timeout: time.Second}

func Exists() (bool, error) {
	resp, err := client.Head("https://api.example/orders")
	if err != nil {
		return false, err
	}
	if resp.StatusCode == 404 {
		return false, nil
	}
	return true, nil
}

func Count(ctx context.Context, c stockpb.StockClient) (*stockpb.Level, error) {
	level, err := c.Count(ctx, &stockpb.Item{})
	if status.Code(err) == codes.NotFound {
		return nil, nil
	}
	return level, err
}
