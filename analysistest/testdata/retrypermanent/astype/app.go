// A predicate finds the status in a struct error with errors.AsType.
package app

import (
	"errors"
	"math/rand"
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type statusError struct {
	error
	code int
	wait time.Duration
}

type marked struct{ error }

func transient(err error) bool {
	if strings.Contains(strings.ToLower(err.Error()), "connection reset") {
		return true
	}
	if _, ok := errors.AsType[marked](err); ok {
		return true
	}
	if se, ok := errors.AsType[statusError](err); ok {
		return se.wait > 0 || se.code >= 500 || se.code == 429
	}
	return false
}

func get(url string) error {
	resp, err := client.Get(url)
	if err != nil {
		return err
	}
	resp.Body.Close()
	if resp.StatusCode != 200 {
		return statusError{error: errors.New(resp.Status), code: resp.StatusCode}
	}
	return nil
}

func Get(url string) (err error) {
	for range 3 {
		if err = get(url); err == nil || !transient(err) {
			break
		}
		time.Sleep(time.Duration(rand.Int63n(1e9)))
	}
	return err
}
