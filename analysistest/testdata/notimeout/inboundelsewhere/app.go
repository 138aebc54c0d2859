// The handler's package cannot see the wrapper that main adds.
package main

import (
	"net/http"
	"time"

	"cases/notimeout/inboundelsewhere/api"
)

func main() {
	server := &http.Server{Handler: http.TimeoutHandler(api.Routes(), 5*time.Second, "slow"), ReadHeaderTimeout: time.Second}
	server.ListenAndServe()
}
