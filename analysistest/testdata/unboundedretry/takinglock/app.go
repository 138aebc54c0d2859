// Taking a lock is no retry.
package app

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}
var ErrHeld = errors.New("held")

type Lock struct {
	tries int
	pause time.Duration
}

func New(n int) Lock { return Lock{tries: n} }

func (l Lock) LockWithRetries(key string) error {
	for i := 0; i <= l.tries; i++ {
		if l.Lock(key) == nil {
			return nil
		}
		time.Sleep(l.pause)
	}
	return ErrHeld
}

func (l Lock) Lock(key string) error {
	r, err := client.Get("http://locks.invalid/take/" + key)
	if err != nil {
		return err
	}
	r.Body.Close()
	if r.StatusCode == http.StatusConflict {
		return ErrHeld
	}
	return nil
}
