// The message gives no lengths where the first attempts follow with no wait.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Stock() (err error) {
	for i := -1; i < 5; i++ {
		if _, err = web.Get("https://stock.example/"); err == nil {
			break
		}
		time.Sleep(time.Duration(i) * time.Second) // want `request wait with no jitter.*nojitter/fixed`
	}
	return err
}
