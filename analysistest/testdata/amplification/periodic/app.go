// A periodic job is no layer.
package app

import (
	"log"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Sync() {
	for range time.Tick(time.Minute) {
		if _, err := retryablehttp.Get("https://api.example/orders"); err != nil {
			log.Print(err)
		}
	}
}
