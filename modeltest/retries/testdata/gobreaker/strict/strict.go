package strict

import (
	"context"
	"log"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func half(c gobreaker.Counts) bool { return c.Requests >= 20 && c.TotalFailures*2 >= c.Requests }

func changed(name string, _, to gobreaker.State) { log.Print(name, to) }

var lax = gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{ReadyToTrip: half}) // want breaker/noreset breaker/unobserved breaker/status

var sound = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{ReadyToTrip: half, Interval: time.Minute, OnStateChange: changed})

func Lax(client *http.Client) (*http.Response, error) {
	return lax.Execute(func() (*http.Response, error) { return client.Get(remote.URL) })
}

func Sound(ctx context.Context, client *http.Client) (int, error) {
	return sound.Execute(func() (int, error) { return 0, remote.Get(ctx, client) })
}
