// A home-made context type keeps the values and drops the deadline.
package app

import (
	"context"
	"net/http"
	"time"
)

type detached struct{ context.Context }

func (detached) Deadline() (time.Time, bool) { return time.Time{}, false }

func (detached) Done() <-chan struct{} { return nil }

func (detached) Err() error { return nil }

func Audit(ctx context.Context) error {
	ctx = detached{ctx}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req) // want `notimeout/http`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
