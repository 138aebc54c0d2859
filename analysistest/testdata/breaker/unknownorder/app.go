// With no wiring in sight, a retry is not taken to be around a breaker that may be around it.
package app

import (
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

type Doer interface {
	Do(*http.Request) (*http.Response, error)
}

type Guarded struct{ Next Doer }

var breaker = gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{
	ReadyToTrip: func(counts gobreaker.Counts) bool { return counts.ConsecutiveFailures > 3 },
})

func (g Guarded) Do(request *http.Request) (*http.Response, error) {
	return breaker.Execute(func() (*http.Response, error) { return g.Next.Do(request) })
}

type Retrying struct{ Next Doer }

func (r Retrying) Do(request *http.Request) (response *http.Response, err error) {
	for range 3 {
		if response, err = r.Next.Do(request); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return response, err
}

func All() []Doer { return []Doer{Guarded{}, Retrying{}} }
