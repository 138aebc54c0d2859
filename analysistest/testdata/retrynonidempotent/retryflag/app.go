// Each caller says whether its request may be retried.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func send(method string, repeatable bool) (err error) {
	for range 3 {
		req, _ := http.NewRequest(method, "https://api.example/orders", nil)
		if _, err = client.Do(req); err == nil || !repeatable {
			break
		}
	}
	return err
}

func List() error { return send("GET", true) }

func Create() error { return send("POST", false) }
