// A poll fetches its result once the state has come.
package app

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func poll(f func() (bool, error)) (last error) {
	end := time.After(time.Minute)
	for {
		select {
		case <-end:
			return errors.Join(errors.New("too slow"), last)
		default:
		}
		done, err := f()
		if done {
			return err
		}
		last = err
		time.Sleep(500 * time.Millisecond)
	}
}

func state(url string) (string, error) {
	resp, err := client.Post(url, "application/jose+json", nil)
	if err != nil {
		return "", err
	}
	resp.Body.Close()
	if resp.StatusCode >= 400 {
		return "", errors.New(resp.Status)
	}
	return resp.Header.Get("State"), nil
}

func Wait(url string) error {
	return poll(func() (bool, error) {
		s, err := state(url)
		if err != nil {
			return false, err
		}
		return finish(s)
	})
}

func judge(s string) (bool, error) {
	if s == "invalid" {
		return false, errors.New(s)
	}
	return s == "valid", nil
}

func finish(s string) (bool, error) {
	if ok, err := judge(s); err != nil || !ok {
		return ok, err
	}
	if _, err := state("https://example.com/cert"); err != nil {
		return false, err
	}
	return true, nil
}
