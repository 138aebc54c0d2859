// A loop within a breaker never sees it open.
package app

import (
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

var (
	web     = &http.Client{Timeout: time.Second}
	breaker = gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{
		ReadyToTrip: func(counts gobreaker.Counts) bool { return counts.ConsecutiveFailures > 3 },
	})
)

func Stock() (*http.Response, error) {
	return breaker.Execute(func() (response *http.Response, err error) {
		for range 3 {
			if response, err = web.Get("https://api.example/stock"); err == nil && response.StatusCode == http.StatusOK {
				break
			}
			time.Sleep(time.Second)
		}
		return response, err
	})
}
