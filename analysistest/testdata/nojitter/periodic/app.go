// A periodic job waits after success too.
package app

import (
	"time"

	"cases/stub/backend"
)

func Refresh() {
	for {
		if err := backend.Ping("https://api.example/orders"); err != nil {
			time.Sleep(10 * time.Second)
			continue
		}
		time.Sleep(time.Minute)
	}
}
