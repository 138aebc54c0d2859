// A goto repeats a PATCH.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Update(body string) error {
	tries := 0
again:
	req, _ := http.NewRequest(http.MethodPatch, "https://api.example/orders", strings.NewReader(body)) // want `retrynonidempotent/nokey`
	_, err := client.Do(req)
	if err != nil && tries < 3 {
		tries++
		goto again
	}
	return err
}
