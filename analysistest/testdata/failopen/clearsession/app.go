// A method that takes a writer and a request need not be a handler.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Sessions interface {
	Clear(http.ResponseWriter, *http.Request)
}

func Authenticate(w http.ResponseWriter, r *http.Request, sessions Sessions) error {
	response, err := web.Get("https://id.example/session")
	if err != nil {
		sessions.Clear(w, r)
		return err
	}
	return response.Body.Close()
}
