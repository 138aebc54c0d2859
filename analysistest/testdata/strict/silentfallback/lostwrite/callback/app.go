// The write's error goes to a func of the caller's.
package app

import (
	"net/http"
)

func Track(web *http.Client, failed func(error)) {
	resp, err := web.Post("https://api.example/events", "text/plain", nil)
	if err != nil {
		failed(err)
		return
	}
	resp.Body.Close()
}
