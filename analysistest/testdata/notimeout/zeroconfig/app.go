// The configured timeout is provably zero.
package main

import (
	"net/http"
	"time"
)

type config struct {
	url     string
	timeout time.Duration
}

func open(cfg config) *http.Client { return &http.Client{Timeout: cfg.timeout} } // want `notimeout/http`

func main() {
	cfg := config{url: "https://api.example/orders"}
	open(cfg).Get(cfg.url)
}
