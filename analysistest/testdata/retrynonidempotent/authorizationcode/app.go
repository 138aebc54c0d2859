// An authorization code can be spent only once.
package app

import (
	"net/http"
	"net/url"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Exchange(code string) (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		if _, err = client.PostForm("https://login.example/token", url.Values{"grant_type": {"authorization_code"}, "code": {code}}); err == nil {
			break
		}
	}
	return err
}
