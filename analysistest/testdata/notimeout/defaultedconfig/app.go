// A zero timeout is replaced by a default.
package main

import (
	"net/http"
	"time"
)

type Config struct{ Timeout time.Duration }

func (c *Config) defaults() {
	if c.Timeout <= 0 {
		c.Timeout = 30 * time.Second
	}
}

func open(cfg Config) *http.Client {
	cfg.defaults()
	return &http.Client{Timeout: cfg.Timeout}
}

func main() { open(Config{}).Get("https://api.example/orders") }
