// The key is in the query.
package app

import (
	"net/http"
	"net/url"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Launch(token string) (err error) {
	query := url.Values{}
	query.Set("ClientToken", token)
	for range 3 {
		if _, err = client.Post("https://api.example/orders"+"?"+query.Encode(), "application/json", nil); err == nil {
			return nil
		}
	}
	return err
}
