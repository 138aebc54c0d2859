// An embedded server gets its timeout by a later store.
package main

import (
	"net/http"
	"time"
)

type app struct{ http.Server }

func (a *app) harden() { a.ReadHeaderTimeout = 5 * time.Second }

func main() {
	a := &app{}
	a.harden()
	a.ListenAndServe()
}
