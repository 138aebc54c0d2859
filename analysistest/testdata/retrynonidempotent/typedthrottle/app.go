// A typed error carries the status, and only 429 is retried.
package app

import (
	"errors"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

type apiError struct{ code int }

func (e *apiError) Error() string { return http.StatusText(e.code) }

func charge() error {
	resp, err := client.Post("https://api.example/orders", "application/json", nil)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 {
		return &apiError{resp.StatusCode}
	}
	return nil
}

func Charge() error {
	return retry.Do(charge, retry.RetryIf(func(err error) bool {
		var api *apiError
		return errors.As(err, &api) && api.code == 429
	}))
}
