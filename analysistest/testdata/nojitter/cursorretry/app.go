// Pagination that waits and asks again when a page fails is a retry of that page.
package app

import (
	"encoding/json"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func List() {
	for {
		response, err := web.Get("https://api.example/cursors/7/next")
		if err != nil {
			time.Sleep(time.Second) // want `nojitter/fixed`
			continue
		}
		var names []string
		json.NewDecoder(response.Body).Decode(&names)
		response.Body.Close()
		if len(names) < 50 {
			return
		}
	}
}
