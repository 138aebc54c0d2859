// The decoder is given other settings than those that the client reads.
package app

import (
	"net/http"
	"time"
)

type Target struct{ Into any }

type settings struct{ Timeout time.Duration }

func Load(decode func(*Target) error) error {
	var s, other settings
	if err := decode(&Target{Into: &other}); err != nil {
		return err
	}
	web := &http.Client{Timeout: s.Timeout} // want `notimeout/http`
	_, err := web.Get("https://api.example/orders")
	return err
}
