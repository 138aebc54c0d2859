// A loop that goes round on 403 and 404 alone waits for something to appear.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Token() {
	for range 20 {
		response, err := web.Get("https://login.example/device")
		if err != nil || response.StatusCode != http.StatusForbidden && response.StatusCode != http.StatusNotFound {
			return
		}
		time.Sleep(rand.N(time.Second))
	}
}
