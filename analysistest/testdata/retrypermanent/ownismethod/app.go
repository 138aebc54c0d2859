// errors.Is asks an error's own Is and Unwrap methods.
package app

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

var ErrRefused = errors.New("refused")

type ByIs struct{ Code int }

func (e *ByIs) Error() string { return "failed" }

func (e *ByIs) Is(target error) bool { return target == ErrRefused && e.Code < 500 }

type ByUnwrap struct{ Code int }

func (e *ByUnwrap) Error() string { return "failed" }

func (e *ByUnwrap) Unwrap() error {
	if e.Code < 500 {
		return ErrRefused
	}
	return nil
}

func get(wrap func(int) error) error {
	response, err := web.Get("https://api.example")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return wrap(response.StatusCode)
	}
	return nil
}

func WithIs() {
	for range 3 {
		if err := get(func(code int) error { return &ByIs{code} }); err == nil || errors.Is(err, ErrRefused) {
			return
		}
		time.Sleep(rand.N(time.Second))
	}
}

func WithUnwrap() {
	for range 3 {
		if err := get(func(code int) error { return &ByUnwrap{code} }); err == nil || errors.Is(err, ErrRefused) {
			return
		}
		time.Sleep(rand.N(time.Second))
	}
}
