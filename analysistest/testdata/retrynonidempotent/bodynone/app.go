// A request with no body may be sent again.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Load() (err error) {
	req, _ := http.NewRequest("GET", "https://api.example/orders", http.NoBody)
	for range 3 {
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
