// A default configuration holds a bare number.
package app

import (
	"net/http"
	"time"
)

type Config struct{ Timeout time.Duration }

var defaults = Config{Timeout: 60} // want `notimeout/unit`

func New() *http.Client { return &http.Client{Timeout: defaults.Timeout} }
