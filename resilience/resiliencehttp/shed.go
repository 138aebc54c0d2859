package resiliencehttp

import (
	"net/http"

	"github.com/resilvet/resilvet/resilience"
)

// Shed answers 503, with Retry-After, to the requests that s has no room for.
func Shed(next http.Handler, s *resilience.Shedder) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		release, err := s.Admit(r.Context())
		if err != nil {
			unavailable("The server is overloaded.").Write(w)
			return
		}
		defer release()
		next.ServeHTTP(w, r)
	})
}
