// A periodic job uses the process's context.
package main

import (
	"context"
	"net/http"
	"os/signal"
	"syscall"
	"time"
)

func refresh(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	for range time.Tick(time.Minute) {
		refresh(ctx) // want `notimeout/http`
	}
}
