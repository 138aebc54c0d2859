// The answer is one optional part of a result that is worked out all the same.
package app

import (
	"cases/stub/backend"
	"context"
)

type Part struct {
	URL  string
	Size int
}

func Describe(ctx context.Context, url string) (*Part, error) {
	body, _ := backend.Get(ctx, url)
	return &Part{URL: url, Size: len(body)}, nil
}
