// A timer races the request, and cancels it.
package app

import (
	"context"
	"net/http"
	"os"
	"time"
)

var transport = &http.Transport{}

func Send(request *http.Request) error {
	request = request.WithContext(context.Background())
	done := make(chan error, 1)
	go func() {
		_, err := transport.RoundTrip(request)
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-time.After(10 * time.Second):
		transport.CancelRequest(request)
		return os.ErrDeadlineExceeded
	}
}
