// Two loops that wait in one helper are one finding.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func pause() { time.Sleep(time.Second) }

func Orders() {
	for range 3 {
		if _, err := web.Get("https://api.example/orders"); err == nil {
			return
		}
		pause() // want `nojitter/fixed`
	}
}

func Stock() {
	for range 3 {
		if _, err := web.Get("https://api.example/stock"); err == nil {
			return
		}
		pause()
	}
}
