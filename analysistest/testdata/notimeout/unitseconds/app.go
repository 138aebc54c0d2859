// Seconds turns a duration into a count, which is then not scaled.
package app

import (
	"net/http"
	"time"
)

func New() *http.Client {
	limit := 30 * time.Second
	return &http.Client{Timeout: time.Duration(limit.Seconds())} // want `notimeout/unit`
}
