// Each attempt asks the token source again.
package app

import (
	"errors"
	"net/http"
	"time"

	"golang.org/x/oauth2"
)

var client = &http.Client{Timeout: time.Second}

func Load(source oauth2.TokenSource) error {
	for range 2 {
		token, err := source.Token()
		if err != nil {
			return err
		}
		req, _ := http.NewRequest("GET", "https://api.example/orders", nil)
		token.SetAuthHeader(req)
		if resp, err := client.Do(req); err != nil || resp.StatusCode != 401 {
			return err
		}
	}
	return errors.New("unauthorized")
}
