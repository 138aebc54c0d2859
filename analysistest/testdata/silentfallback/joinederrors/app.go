// Errors that are collected and joined are returned.
package app

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func First(urls []string) (*http.Response, error) {
	var failures []error
	for _, url := range urls {
		response, err := web.Get(url)
		if err == nil {
			return response, nil
		}
		failures = append(failures, fmt.Errorf("%s: %w", url, err))
	}
	return nil, errors.Join(failures...)
}
