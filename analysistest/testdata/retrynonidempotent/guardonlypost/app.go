// The guard spares POST, and a PATCH goes through.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func send(method string) (err error) {
	for range 3 { // want `PATCH.*retrynonidempotent/nokey`
		req, _ := http.NewRequest(method, "https://api.example/orders", nil)
		if _, err = client.Do(req); err == nil || method == http.MethodPost {
			break
		}
	}
	return err
}

func Create() error { return send("POST") }

func Update() error { return send("PATCH") }
