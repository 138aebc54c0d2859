// Neither a test server nor one that is only shut down is reported.
package app

import (
	"context"
	"net/http"
	"net/http/httptest"
)

func Preview(h http.Handler) string { return httptest.NewServer(h).URL }

func Stop(ctx context.Context, s *http.Server) error { return s.Shutdown(ctx) }
