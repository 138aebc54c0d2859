// A list read from configuration.
package app

import (
	"os"
	"strings"

	"cases/stub/backend"
)

type Config struct{ Peers []string }

func Check(cfg Config) {
	for _, peer := range cfg.Peers {
		go backend.Ping(peer)
	}
}

func FromEnvironment() {
	for _, peer := range strings.Split(os.Getenv("PEERS"), ",") {
		go backend.Ping(peer)
	}
}
