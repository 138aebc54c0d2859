// main gives the default transport a ResponseHeaderTimeout.
package main

import (
	"net/http"
	"time"
)

func main() {
	http.DefaultTransport.(*http.Transport).ResponseHeaderTimeout = 10 * time.Second
	http.Get("https://api.example/orders")
}
