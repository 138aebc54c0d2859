// The write's error is dropped.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Track(event string) {
	_, _ = client.Post("https://api.example/orders", "application/json", strings.NewReader(event)) // want `silentfallback/lostwrite`
}
