// A deadline that only bounded a loop of retries is not meant for the step after it.
package app

import (
	"context"
	"net/http"
	"os"
	"time"
)

func ping(ctx context.Context, path string) error {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://engine.example/"+path, nil)
	_, err := http.DefaultClient.Do(request)
	return err
}

func Install(ctx context.Context, try func() error) error {
	limit, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for try() != nil {
		select {
		case <-limit.Done():
			return os.ErrDeadlineExceeded
		case <-time.After(time.Second):
		}
	}
	return ping(ctx, "containers")
}
