package jpillora

import (
	"context"
	"net/http"
	"time"

	"github.com/jpillora/backoff"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func Default(ctx context.Context, client *http.Client) error {
	b := &backoff.Backoff{}
	for {
		err := remote.Get(ctx, client)
		if err == nil || b.Attempt() >= 8 {
			return err
		}
		<-time.After(b.Duration()) // want nojitter/fixed "100ms, 200ms, 400ms"
	}
}

func Jittered(ctx context.Context, client *http.Client) error {
	b := &backoff.Backoff{Min: time.Second, Max: time.Minute, Factor: 3, Jitter: true}
	for {
		err := remote.Get(ctx, client)
		if err == nil || b.Attempt() >= 8 {
			return err
		}
		<-time.After(b.Duration())
	}
}

func NoRoom(ctx context.Context, client *http.Client) error {
	b := &backoff.Backoff{Min: time.Minute, Jitter: true}
	for {
		err := remote.Get(ctx, client)
		if err == nil || b.Attempt() >= 8 {
			return err
		}
		<-time.After(b.Duration()) // want nojitter/fixed "10s"
	}
}
