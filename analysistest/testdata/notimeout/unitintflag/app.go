// A flag in seconds is converted, not multiplied.
package main

import (
	"flag"
	"net/http"
	"time"
)

func main() {
	seconds := flag.Int("timeout", 30, "seconds")
	flag.Parse()
	web := &http.Client{Timeout: time.Duration(*seconds)} // want `notimeout/unit`
	web.Get("https://api.example/orders")
}
