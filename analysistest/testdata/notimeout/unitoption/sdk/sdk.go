package sdk

import (
	"net/http"
	"time"
)

func WithTimeout(d time.Duration) func(*http.Client) { return func(c *http.Client) { c.Timeout = d } }

func New(options ...func(*http.Client)) *http.Client {
	c := &http.Client{Timeout: time.Minute}
	for _, apply := range options {
		apply(c)
	}
	return c
}
