// The method is upper-cased on its way.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func send(verb string) (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		req, _ := http.NewRequest(strings.ToUpper(verb), "https://api.example/orders", nil)
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}

func Create() error { return send("post") }
