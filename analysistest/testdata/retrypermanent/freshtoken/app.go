// A 401 is followed by a new login.
package app

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Session struct{ token string }

func (s *Session) login() error {
	resp, err := client.Get("https://login.example/token")
	if err != nil {
		return err
	}
	s.token = resp.Header.Get("Token")
	return resp.Body.Close()
}

func (s *Session) Load() error {
	for range 2 {
		req, _ := http.NewRequest("GET", "https://api.example/orders", nil)
		req.Header.Set("Authorization", s.token)
		resp, err := client.Do(req)
		if err != nil || resp.StatusCode != 401 {
			return err
		}
		if err := s.login(); err != nil {
			return err
		}
	}
	return errors.New("unauthorized")
}
