// A helper in another package serves the bare server.
package main

import (
	"context"
	"net/http"

	"cases/notimeout/serverrunner/run"
)

func main() {
	run.Gracefully(context.Background(), &http.Server{Addr: ":8080"}) // want `notimeout/server`
}
