// Package flawed waits for ever on a server that never answers.
package flawed

import (
	"net/http"
)

// Ping reports whether the stock service at url answers.
func Ping(url string) error {
	response, err := http.Get(url)
	if err != nil {
		return err
	}
	return response.Body.Close()
}
