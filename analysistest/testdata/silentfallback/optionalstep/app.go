// An optional first step fails, and the result is that of a later call.
package app

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}
var errSlowDown = errors.New("slow down")

func call(url string) (*http.Response, error) { return client.Get(url) }

func patiently(f func() error) error {
	for {
		if err := f(); err == nil {
			return nil
		} else if err != errSlowDown {
			return err
		}
		time.Sleep(Pause)
	}
}

var Pause time.Duration

func Send(base, user, text string) (string, error) {
	line := user + ":" + text
	if user != "" {
		if _, err := call(base + "/nick/" + user); err == nil {
			line = text
		}
	}
	if text == "" {
		return "", errors.New("empty")
	}
	id := ""
	err := patiently(func() error {
		resp, err := call(base + "/say/" + line)
		if err != nil {
			return err
		}
		id = resp.Status
		return err
	})
	return id, err
}
