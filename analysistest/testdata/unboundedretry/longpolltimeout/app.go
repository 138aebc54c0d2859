// A long poll that has used up its timeout has waited enough.
package app

import (
	"context"
	"errors"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Accept(ctx context.Context) {
	for ctx.Err() == nil {
		_, err := web.Get("https://relay.example/peer")
		if err == nil {
			return
		}
		if errors.Is(err, context.DeadlineExceeded) {
			continue
		}
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
}
