// A parsed duration is multiplied by a unit again.
package app

import (
	"net/http"
	"time"
)

func New(text string) (*http.Client, error) {
	d, err := time.ParseDuration(text)
	if err != nil {
		return nil, err
	}
	return &http.Client{Timeout: d * time.Second}, nil // want `notimeout/unit`
}
