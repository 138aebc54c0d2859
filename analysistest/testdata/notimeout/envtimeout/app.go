// The timeout is stored on one branch only.
package main

import (
	"net/http"
	"os"
	"time"
)

func main() {
	web := &http.Client{}
	if d, err := time.ParseDuration(os.Getenv("TIMEOUT")); err == nil {
		web.Timeout = d
	}
	web.Get("https://api.example/orders")
}
