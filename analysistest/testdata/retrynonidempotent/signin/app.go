// To sign in twice does no harm.
package app

import (
	"cases/stub/backend"
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func SignIn(secret string) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = client.Post("https://api.example/auth/login", "text/plain", strings.NewReader(secret)); err == nil {
			break
		}
		backend.Pause()
	}
	return resp, err
}
