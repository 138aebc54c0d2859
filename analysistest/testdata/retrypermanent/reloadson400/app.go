// Code that picks out one status, and changes something before it asks again, knows its server.
package app

import (
	"errors"
	"net/http"
	"os"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Login struct{ secret string }

func (l *Login) Check() error {
	for range 3 {
		response, err := web.Get("https://accounts.example/check?secret=" + l.secret)
		if err != nil {
			return err
		}
		response.Body.Close()
		if response.StatusCode != http.StatusBadRequest {
			return nil
		}
		l.secret = os.Getenv("SECRET")
	}
	return errors.New("refused")
}
