// The server comes from unknown code.
package app

import "net/http"

func Run(s *http.Server) error { return s.ListenAndServe() }
