// A timer ends the wait for the goroutine, and the request is then cancelled.
package main

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"
)

func do(t *time.Timer, req *http.Request) error {
	done := make(chan error, 1)
	go func() {
		resp, err := http.DefaultClient.Do(req)
		if err == nil {
			resp.Body.Close()
		}
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-t.C:
		return errors.New("timeout")
	}
}

func main() {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	req, _ := http.NewRequestWithContext(ctx, "GET", os.Args[1], nil)
	do(time.NewTimer(time.Minute), req)
}
