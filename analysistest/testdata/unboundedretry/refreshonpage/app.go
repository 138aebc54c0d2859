// A refresh whose failure nobody hears of does not drive the loop over pages.
package app

import (
	"net/http"
	"strconv"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Session struct{ fresh bool }

func (s *Session) refresh() {
	if s.fresh {
		return
	}
	if _, err := web.Post("https://id.example/renew", "text/plain", nil); err == nil {
		s.fresh = true
	}
}

func (s *Session) page(url string) (string, error) {
	s.refresh()
	response, err := web.Get(url)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	return response.Header.Get("Next"), nil
}

func (s *Session) Chunks() error {
	for i := range 8 {
		if _, err := s.page("https://api.example/file?part=" + strconv.Itoa(i)); err != nil {
			return err
		}
	}
	return nil
}

func All(url string) (err error) {
	s := &Session{}
	for url != "" && err == nil {
		url, err = s.page(url)
	}
	return err
}
