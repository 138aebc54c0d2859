// What is returned is a setting, and no earlier answer.
package app

import (
	"cases/stub/backend"
	"context"
	"log"
)

type Release struct{ Notes []byte }

type Catalog struct{ Latest *Release }

func (c *Catalog) Pinned(ctx context.Context, url string) (*Release, error) {
	notes, err := backend.Get(ctx, url)
	if err != nil {
		log.Print("using the latest release: ", err)
		return c.Latest, nil
	}
	return &Release{notes}, nil
}
