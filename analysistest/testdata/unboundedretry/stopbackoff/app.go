// A StopBackOff allows one attempt.
package app

import (
	"cases/stub/backend"
	"context"
	"time"

	"github.com/cenkalti/backoff/v4"
)

func Send(ctx context.Context, url string) error {
	var policy backoff.BackOff = &backoff.StopBackOff{}
	for {
		_, err := backend.Get(ctx, url)
		if err == nil {
			return nil
		}
		wait := policy.NextBackOff()
		if wait == backoff.Stop {
			return err
		}
		time.Sleep(wait)
	}
}
