// Package startup is only analysed. Importing it would send its request.
package startup

import (
	"log"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

func init() {
	breaker := gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{
		ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 10 },
	})
	client := &http.Client{Timeout: time.Second}
	log.Print(breaker.Execute(func() (*http.Response, error) { return client.Get("http://stock.invalid") }))
}
