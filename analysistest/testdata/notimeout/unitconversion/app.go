// A count of seconds is converted, not multiplied.
package app

import (
	"net/http"
	"time"
)

const timeoutSeconds = 15

func New() *http.Client {
	return &http.Client{Timeout: time.Duration(timeoutSeconds)} // want `notimeout/unit`
}
