// Following links is no retry.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Resolve(address string) (string, error) {
	for {
		resp, err := client.Head(address)
		if err != nil {
			return "", err
		}
		if resp.StatusCode != http.StatusFound {
			return address, nil
		}
		address = resp.Header.Get("Location")
	}
}
