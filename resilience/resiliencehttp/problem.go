package resiliencehttp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

// A Problem is an RFC 9457 error response.
type Problem struct {
	Type     string `json:"type,omitempty"`
	Title    string `json:"title"`  // default the status text
	Status   int    `json:"status"` // default 500
	Detail   string `json:"detail,omitempty"`
	Instance string `json:"instance,omitempty"`
	// RetryAfter, if positive, is sent as that header, rounded up to seconds.
	RetryAfter time.Duration `json:"-"`
}

// ProblemFor returns the answer to a request that failed because a dependency's
// call ended in err. It reveals nothing of err's text.
func ProblemFor(err error) Problem {
	stop, stopped := errors.AsType[*resilience.Error](err)
	switch {
	// 503 tells the client, and Deduplicate, that nothing was applied.
	case stopped && stop.Attempts == 0:
		return unavailable("A dependency is unavailable.")
	case errors.Is(err, context.DeadlineExceeded):
		return Problem{Status: http.StatusGatewayTimeout, Detail: "A dependency did not answer in time."}
	case resilience.Classify(err) == resilience.Transient:
		return Problem{Status: http.StatusBadGateway, Detail: "A dependency failed."}
	}
	return Problem{Status: http.StatusInternalServerError}
}

func unavailable(detail string) Problem {
	return Problem{Status: http.StatusServiceUnavailable, Detail: detail, RetryAfter: time.Second}
}

// Write sends the problem as the whole response.
func (p Problem) Write(w http.ResponseWriter) {
	p.Status = cmp.Or(p.Status, http.StatusInternalServerError)
	p.Title = cmp.Or(p.Title, http.StatusText(p.Status))
	header := w.Header()
	header.Del("Content-Length")
	header.Set("Content-Type", "application/problem+json")
	if p.RetryAfter > 0 {
		header.Set("Retry-After", strconv.FormatInt(int64((p.RetryAfter-1)/time.Second+1), 10))
	}
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // fails only if the client has gone
}
