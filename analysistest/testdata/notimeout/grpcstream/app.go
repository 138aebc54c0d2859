// A stream needs no deadline.
package app

import (
	"context"

	"cases/stub/stockpb"
)

func Watch(c stockpb.StockClient) { c.Watch(context.Background(), &stockpb.Item{}) }
