// A flag may set the timeout, whatever its default.
package main

import (
	"flag"
	"net/http"
)

func main() {
	web := &http.Client{}
	flag.DurationVar(&web.Timeout, "timeout", 0, "")
	flag.Parse()
	web.Get("https://api.example/orders")
}
