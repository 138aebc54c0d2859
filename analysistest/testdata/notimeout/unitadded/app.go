// The unit is added.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: 10 + time.Second} // want `notimeout/unit`
