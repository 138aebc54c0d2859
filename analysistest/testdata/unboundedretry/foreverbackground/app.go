// go-retry has no limit, and Background cannot end it.
package main

import (
	"context"
	"time"

	"github.com/sethvargo/go-retry"

	"cases/stub/backend"
)

func main() {
	retry.Constant(context.Background(), time.Second, func(context.Context) error { return retry.RetryableError(backend.Ping("https://api.example/orders")) }) // want `unboundedretry/forever`
}
