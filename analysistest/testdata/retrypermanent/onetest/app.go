// Two layers go by one test of the status, which is one fault.
package app

import (
	"cases/stub/backend"
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func get(url string) error {
	for range 3 { // want `retrypermanent/http`
		resp, err := client.Get(url)
		if err == nil {
			resp.Body.Close()
			if resp.StatusCode < 400 {
				return nil
			}
		}
		backend.Pause()
	}
	return errors.New("no answer")
}

func Fetch(url string) (err error) {
	for range 2 {
		if err = get(url); err == nil {
			break
		}
		backend.Pause()
	}
	return err
}
