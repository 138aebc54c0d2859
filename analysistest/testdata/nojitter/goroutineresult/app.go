// The attempt runs in a goroutine, which closes one channel or sends its error on another.
package app

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Refresh(ctx context.Context, url string) {
	for ctx.Err() == nil {
		failed, done := make(chan error, 1), make(chan struct{})
		go func() {
			resp, err := client.Get(url)
			if err != nil {
				failed <- err
				return
			}
			resp.Body.Close()
			close(done)
		}()
		select {
		case <-done:
			return
		case <-failed:
		}
		select {
		case <-time.After(5 * time.Second): // want `nojitter/fixed`
		case <-ctx.Done():
		}
	}
}
