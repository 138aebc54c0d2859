// A client-credentials grant is safe to repeat.
package app

import (
	"net/http"
	"net/url"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Token() (resp *http.Response, err error) {
	for range 3 {
		if resp, err = client.PostForm("https://login.example/token", url.Values{"grant_type": {"client_credentials"}}); err == nil {
			break
		}
	}
	return resp, err
}
