// A failed item is left out of the list.
package app

import (
	"context"

	"cases/stub/backend"
)

func All(ctx context.Context, ids []string) ([][]byte, error) {
	var all [][]byte
	for _, id := range ids {
		body, err := backend.Get(ctx, "https://api.example/orders"+id)
		if err != nil {
			continue
		}
		all = append(all, body)
	}
	return all, nil // want `silentfallback/silent`
}
