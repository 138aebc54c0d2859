// An option in another package sets the server's timeout.
package main

import (
	"time"

	"cases/notimeout/serveroptions/web"
)

func main() { web.New(web.ReadTimeout(5 * time.Second)).ListenAndServe() }
