// A precondition makes the PATCH safe.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Update(etag string) (err error) {
	for range 3 {
		req, _ := http.NewRequest("PATCH", "https://api.example/orders", strings.NewReader("{}"))
		req.Header.Set("If-Match", etag)
		if _, err = client.Do(req); err == nil {
			return nil
		}
	}
	return err
}
