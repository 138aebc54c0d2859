// Package cured gives up on a server that never answers.
package cured

import (
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var client = resiliencehttp.NewClient(resilience.MustNew(resilience.Config{
	Name:    "stock",
	Timeout: 200 * time.Millisecond,
}))

// Ping reports whether the stock service at url answers.
func Ping(url string) error {
	response, err := client.Get(url)
	if err != nil {
		return err
	}
	return response.Body.Close()
}
