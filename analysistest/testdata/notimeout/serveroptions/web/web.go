package web

import (
	"net/http"
	"time"
)

func ReadTimeout(d time.Duration) func(*http.Server) {
	return func(s *http.Server) { s.ReadTimeout = d }
}

func New(options ...func(*http.Server)) *http.Server {
	s := &http.Server{Addr: ":8080"}
	for _, apply := range options {
		apply(s)
	}
	return s
}
