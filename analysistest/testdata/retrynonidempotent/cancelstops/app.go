// A failure cancels the loop's context, so only a refused POST is repeated.
package app

import (
	"context"
	"errors"
	"math/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}
var errNonce = errors.New("nonce rejected")

func repeat(ctx context.Context, op func() error) error {
	for {
		err := op()
		if err == nil || ctx.Err() != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(time.Duration(rand.Intn(900)) * time.Millisecond):
		}
	}
}

func Order(u string) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	return repeat(ctx, func() error {
		resp, err := client.Post(u, "text/plain", nil)
		if err != nil {
			cancel()
			return err
		}
		resp.Body.Close()
		if resp.Header.Get("Bad-Nonce") != "" {
			return errNonce
		}
		return nil
	})
}
