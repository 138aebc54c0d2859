// Counts are scaled once, whatever their type.
package app

import (
	"net/http"
	"time"
)

type Config struct {
	Seconds time.Duration
	Millis  int
}

const defaultSeconds time.Duration = 30

func Clients(cfg Config, attempt int) []*http.Client {
	return []*http.Client{
		{Timeout: defaultSeconds * time.Second},
		{Timeout: time.Duration(cfg.Millis) * time.Millisecond},
		{Timeout: time.Duration(attempt) * (2 * time.Second)},
		{Timeout: time.Second + 500*time.Millisecond},
		{Timeout: 5e9},
	}
}
