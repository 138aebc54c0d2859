// A 5xx counts as a success.
package app

import (
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

var client = &http.Client{Timeout: time.Second}

var guard = gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{}) // want `breaker/status`

func Load() (*http.Response, error) {
	return guard.Execute(func() (*http.Response, error) { return client.Get("https://api.example/orders") })
}
