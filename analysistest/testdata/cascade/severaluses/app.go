// A client from another package, whose other functions use it too, is a backstop under one short deadline.
package app

import (
	"context"
	"time"

	"cases/cascade/severaluses/songs"
)

func Start(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return songs.New().Ping(ctx)
}
