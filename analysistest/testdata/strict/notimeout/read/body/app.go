// Only the wait for headers is limited.
package app

import (
	"io"
	"net/http"
	"time"
)

var web = &http.Client{Transport: &http.Transport{ResponseHeaderTimeout: 2 * time.Second}}

func Load() ([]byte, error) {
	resp, err := web.Get("https://api.example/orders") // want `notimeout/read`
	if err != nil {
		return nil, err
	}
	return io.ReadAll(resp.Body)
}
