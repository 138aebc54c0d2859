// A ticker over a policy from out of sight may well have jitter.
package app

import "github.com/cenkalti/backoff/v4"

func Retry(policy backoff.BackOff, operation func() error) (err error) {
	ticker := backoff.NewTicker(policy)
	defer ticker.Stop()
	for {
		if _, open := <-ticker.C; !open {
			return err
		}
		if err = operation(); err == nil {
			return nil
		}
	}
}
