// The job waits the same after success and failure.
package app

import (
	"log"
	"time"

	"cases/stub/backend"
)

func Refresh() {
	for {
		if err := backend.Ping("https://api.example/orders"); err != nil {
			log.Print(err)
		}
		time.Sleep(time.Minute)
	}
}
