// A select on a timer abandons the call, but does not end it.
package app

import (
	"errors"
	"net/http"
	"time"
)

func Load() error {
	done := make(chan error, 1)
	go func() {
		_, err := http.Get("https://api.example/orders") // want `notimeout/http`
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-time.After(5 * time.Second):
		return errors.New("slow")
	}
}
