// A message does not suggest more waits than there are.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Get() {
	for i := range 4 {
		if _, err := web.Get("https://api.example"); err == nil {
			return
		}
		time.Sleep(time.Second << i) // want `wait 1s, 2s, then 4s, .*nojitter/fixed`
	}
}
