// The calls of one function that leave one deadline behind are one finding.
package app

import (
	"context"
	"net/http"
	"time"
)

func Start(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if ctx.Err() != nil {
		return
	}
	http.Get("https://api.example/keys") // want `cascade/dropped`
	http.Get("https://api.example/instances")
}
