// The failure is a bool.
package app

import (
	"net/http"
	"strings"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func deliver(event string) bool {
	resp, err := client.Post("https://api.example/orders", "application/json", strings.NewReader(event))
	if err != nil {
		return false
	}
	defer resp.Body.Close()
	return resp.StatusCode == http.StatusOK
}

func Notify(event string) {
	for i := 0; i < 5 && !deliver(event); i++ { // want `retrynonidempotent/nokey`
		backend.Pause()
	}
}
