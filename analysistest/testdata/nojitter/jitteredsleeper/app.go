// The sleeper in sight adds jitter to what it is asked for.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Sleeper interface{ Sleep(time.Duration) }

type scattered struct{}

func (scattered) Sleep(d time.Duration) { time.Sleep(d + rand.N(time.Second)) }

func Default() Sleeper { return scattered{} }

func Users(sleeper Sleeper) {
	for range 3 {
		if _, err := web.Get("https://api.example/users"); err == nil {
			return
		}
		sleeper.Sleep(time.Second)
	}
}
