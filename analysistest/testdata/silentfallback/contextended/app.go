// A context that has ended is an expected error, where every other is returned.
package app

import (
	"context"
	"errors"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Messages(request *http.Request) ([]string, error) {
	response, err := web.Do(request)
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return response.Header.Values("Message"), nil
}
