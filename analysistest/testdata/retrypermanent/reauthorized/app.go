// A 401 leads to a new authorization.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Account interface{ Authorize() bool }

func Call(account Account, url string) {
	for range 3 {
		resp, err := client.Get(url)
		if err != nil {
			return
		}
		resp.Body.Close()
		if resp.StatusCode != http.StatusUnauthorized {
			return
		}
		account.Authorize()
	}
}
