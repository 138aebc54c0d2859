// Flag defaults give both durations.
package main

import (
	"context"
	"flag"
	"net/http"
	"time"
)

var total = flag.Duration("total", 5*time.Second, "")
var each time.Duration

func main() {
	flag.DurationVar(&each, "each", 8*time.Second, "")
	flag.Parse()
	ctx, cancel := context.WithTimeout(context.Background(), *total)
	defer cancel()
	load(ctx, &http.Client{Timeout: each}) // want `8s.*5s.*cascade/exceeds`
}

func load(ctx context.Context, web *http.Client) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := web.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
