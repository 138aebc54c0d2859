// A client outlasts WriteTimeout, in another package.
package main

import (
	"net/http"
	"time"

	"cases/cascade/writetimeoutclient/api"
)

func main() {
	server := &http.Server{Handler: api.New(), WriteTimeout: 10 * time.Second}
	server.ListenAndServe() // want `cascade/exceeds`
}
