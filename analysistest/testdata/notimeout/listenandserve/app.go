// The package-level starters set no timeouts.
package main

import (
	"log"
	"net/http"
)

func main() {
	go http.ListenAndServe(":6060", nil)                          // want `notimeout/server`
	log.Fatal(http.ListenAndServeTLS(":443", "cert", "key", nil)) // want `notimeout/server`
}
