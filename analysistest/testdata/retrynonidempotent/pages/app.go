// Pagination by POST is no retry.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Scroll() error {
	for cursor := "start"; cursor != ""; {
		resp, err := client.Post("https://api.example/orders", "application/json", strings.NewReader(cursor))
		if err != nil {
			return err
		}
		cursor = resp.Header.Get("Next")
		resp.Body.Close()
	}
	return nil
}
