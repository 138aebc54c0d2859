// Another package's setter replaces its client before any call.
package main

import (
	"net/http"
	"time"

	"cases/notimeout/setter/api"
)

func main() {
	api.SetClient(&http.Client{Timeout: 5 * time.Second})
	api.Load()
}
