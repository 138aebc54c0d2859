// The directive says that it is meant.
package app

import (
	"context"
	"errors"

	"cases/stub/backend"
)

//resilvet:failopen small orders are insured
func CheckFraud(ctx context.Context) error {
	verdict, err := backend.Get(ctx, "https://api.example/orders")
	if err == nil && len(verdict) > 0 {
		return errors.New("rejected")
	}
	return nil
}
