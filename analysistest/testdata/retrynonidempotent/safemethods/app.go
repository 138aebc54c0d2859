// PUT, DELETE and HEAD are safe to repeat.
package app

import (
	"net/http"
	"strings"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func send(method, body string) (err error) {
	for range 3 {
		req, _ := http.NewRequest(method, "https://api.example/orders", strings.NewReader(body))
		if _, err = client.Do(req); err == nil {
			return nil
		}
		backend.Pause()
	}
	return err
}

func Save(body string) error { return send("PUT", body) }

func Remove() error { return send(http.MethodDelete, "") }

func Exists() error { return send(http.MethodHead, "") }
