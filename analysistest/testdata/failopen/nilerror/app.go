// A nil error when the fraud check is down.
package app

import (
	"context"
	"errors"

	"cases/stub/backend"
)

func CheckFraud(ctx context.Context, order string) error {
	verdict, err := backend.Get(ctx, "https://risk.example/"+order)
	if err != nil {
		return nil // want `failopen/allowed`
	}
	if string(verdict) == "reject" {
		return errors.New("rejected")
	}
	return nil
}
