// A benchmark asks again at once on purpose.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Hammer(results chan<- error) {
	for {
		_, err := web.Get("https://stock.example/")
		results <- err
	}
}
