// main gives the default client a timeout.
package main

import (
	"net/http"
	"time"
)

func load() { http.Get("https://api.example/orders") }

func main() {
	http.DefaultClient.Timeout = 10 * time.Second
	load()
}
