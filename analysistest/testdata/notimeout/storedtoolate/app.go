// The timeout is stored after the call.
package app

import (
	"net/http"
	"time"
)

func Load() {
	web := &http.Client{} // want `notimeout/http`
	web.Get("https://api.example/orders")
	web.Timeout = 5 * time.Second
}
