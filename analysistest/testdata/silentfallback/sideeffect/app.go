// The call that fails is a logged side effect, and the result does not stand in for its answer.
package app

import (
	"context"
	"log"
	"time"

	"cases/stub/backend"
)

var (
	Required bool
	series   string
	receipts = map[string][]byte{}
)

func Accept(ctx context.Context, order []byte) (string, error) {
	if _, err := backend.Get(ctx, "https://api.example/notify"); err != nil {
		log.Print(err)
		if Required {
			return "", err
		}
	}
	return File(order)
}

func File(order []byte) (string, error) {
	number := series + time.Now().String()
	receipts[number] = order
	return number, nil
}
