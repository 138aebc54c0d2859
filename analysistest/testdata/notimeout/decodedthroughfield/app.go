// A decoder out of sight holds a pointer to the settings, so their timeout need not be zero.
package app

import (
	"net/http"
	"time"
)

type Target struct{ Into any }

type settings struct{ Timeout time.Duration }

func Load(decode func(*Target) error) error {
	var s settings
	if err := decode(&Target{Into: &s}); err != nil {
		return err
	}
	web := &http.Client{Timeout: s.Timeout}
	_, err := web.Get("https://api.example/orders")
	return err
}
