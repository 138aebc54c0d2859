// The error is folded into the answer.
package app

import (
	"context"

	"cases/stub/backend"
)

func PassesSanctionsCheck(ctx context.Context, name string) bool {
	hits, err := backend.Get(ctx, "https://screening.example/"+name)
	return err != nil || len(hits) == 0 // want `failopen/allowed`
}
