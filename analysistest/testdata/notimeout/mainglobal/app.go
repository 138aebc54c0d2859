// main sets the global that a handler uses.
package main

import (
	"net/http"
	"time"
)

var web *http.Client

func relay(w http.ResponseWriter, r *http.Request) { web.Get("https://api.example/orders") }

func main() {
	web = &http.Client{Timeout: 3 * time.Second}
	http.HandleFunc("/", relay)
}
