// A builder with value receivers carries the timeout.
package main

import (
	"net/http"
	"time"
)

type builder struct{ timeout time.Duration }

func (b builder) withTimeout(d time.Duration) builder {
	b.timeout = d
	return b
}

func (b builder) build() *http.Client { return &http.Client{Timeout: b.timeout} }

func main() { builder{}.withTimeout(2 * time.Second).build().Get("https://api.example/orders") }
