// The context waits in a field.
package main

import (
	"context"
	"net/http"
	"os"
	"os/signal"
)

type worker struct{ ctx context.Context }

func (w *worker) step() error {
	req, err := http.NewRequestWithContext(w.ctx, http.MethodGet, "https://api.example/orders", nil)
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
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	w := &worker{ctx: ctx}
	w.step() // want `notimeout/http`
}
