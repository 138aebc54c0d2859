// A flag gives the timeout.
package main

import (
	"flag"
	"net/http"
	"time"
)

var timeout = flag.Duration("timeout", 10*time.Second, "request timeout")

func main() {
	flag.Parse()
	web := http.Client{Timeout: *timeout}
	web.Get("https://api.example/orders")
}
