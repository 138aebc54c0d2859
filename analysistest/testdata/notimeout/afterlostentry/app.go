// A call that seems to fail every time does not hide the code after it.
package app

import (
	"errors"
	"net/http"
)

var errNoPort = errors.New("no port is set")

func check(settings map[string]string) error {
	if _, found := settings["port"]; !found {
		return errNoPort
	}
	return nil
}

func Command() func() error {
	return func() error {
		if err := check(map[string]string{}); err != nil {
			return err
		}
		return http.ListenAndServe(":8080", nil) // want `notimeout/server`
	}
}
