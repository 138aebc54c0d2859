// Loops that take their waits from one helper are one finding.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func pause(attempt int) time.Duration { return time.Second << attempt }

func Stock() (err error) {
	for attempt := range 4 {
		if _, err = web.Get("https://stock.example/"); err == nil {
			break
		}
		time.Sleep(pause(attempt)) // want `nojitter/fixed`
	}
	return err
}

func Prices() (err error) {
	for attempt := range 3 {
		if _, err = web.Get("https://prices.example/"); err == nil {
			break
		}
		time.Sleep(pause(attempt))
	}
	return err
}
