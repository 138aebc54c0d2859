// This server answers 403 for a session that has ended, and the client signs in again.
package app

import (
	"errors"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Torrents() error {
	for range 5 {
		response, err := web.Get("https://box.example/torrents")
		if err != nil || response.StatusCode != http.StatusForbidden {
			return err
		}
		if _, err := web.PostForm("https://box.example/session", nil); err != nil {
			return err
		}
	}
	return errors.New("forbidden")
}
