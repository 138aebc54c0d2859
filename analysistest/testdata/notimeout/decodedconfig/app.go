// A decoded configuration value counts as a timeout.
package main

import (
	"encoding/json"
	"log"
	"net/http"
	"os"
	"time"
)

type config struct{ Timeout time.Duration }

func main() {
	var cfg config
	if err := json.NewDecoder(os.Stdin).Decode(&cfg); err != nil {
		log.Fatal(err)
	}
	web := &http.Client{Timeout: cfg.Timeout}
	web.Get("https://api.example/orders")
}
