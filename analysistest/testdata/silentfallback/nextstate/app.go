// The next state of a machine stands in for no answer.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type State func() error

func get() error {
	_, err := web.Get("https://files.example/archive")
	return err
}

func Probe() (State, error) {
	response, err := web.Head("https://files.example/archive")
	if err != nil {
		return get, nil
	}
	return func() error { return response.Body.Close() }, nil
}
