// A ticker starts the same job again and again.
package app

import (
	"cases/stub/backend"
	"time"
)

func Refresh(stop <-chan struct{}, urls []string) {
	ticker := time.NewTicker(time.Minute)
	for {
		select {
		case <-stop:
			return
		case <-ticker.C:
			go backend.Ping(urls[0])
		}
	}
}
