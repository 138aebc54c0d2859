// A duration divided by its unit is a count again.
package app

import (
	"net/http"
	"time"
)

func New(d time.Duration) *http.Client {
	limit := 1500 * time.Millisecond
	return &http.Client{Timeout: limit / time.Second * time.Second}
}
