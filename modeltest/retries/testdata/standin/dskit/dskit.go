package dskit

import (
	"context"
	"net/http"
	"time"

	"github.com/grafana/dskit/backoff"
)

func get() error {
	_, err := (&http.Client{Timeout: time.Second}).Get("http://stock.invalid")
	return err
}

func Sound(ctx context.Context, config backoff.Config) error {
	b := backoff.New(ctx, backoff.Config{MinBackoff: time.Second, MaxBackoff: 5 * time.Second, MaxRetries: 5})
	for b.Ongoing() {
		if get() == nil {
			return nil
		}
		b.Wait()
	}
	return b.Err()
}

func Flat(ctx context.Context, config backoff.Config) error {
	b := backoff.New(ctx, backoff.Config{MinBackoff: time.Second, MaxRetries: 5})
	for b.Ongoing() {
		if get() == nil {
			return nil
		}
		b.Wait() // want nojitter/fixed
	}
	return b.Err()
}

func Zero(ctx context.Context, config backoff.Config) error {
	b := backoff.New(context.Background(), backoff.Config{})
	for b.Ongoing() { // want unboundedretry/nowait unboundedretry/forever
		if get() == nil {
			return nil
		}
		b.Wait()
	}
	return b.Err()
}

func Cancellable(ctx context.Context, config backoff.Config) error {
	b := backoff.New(ctx, backoff.Config{MinBackoff: time.Second, MaxBackoff: time.Minute})
	for b.Ongoing() {
		if get() == nil {
			return nil
		}
		b.Wait()
	}
	return b.Err()
}

func Configured(ctx context.Context, config backoff.Config) error {
	b := backoff.New(context.Background(), config)
	for b.Ongoing() {
		if get() == nil {
			return nil
		}
		b.Wait()
	}
	return b.Err()
}
