package resiliencehttp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/internal/httprule"
)

// A StatusError is a response with a status of 400 or above.
type StatusError struct {
	Code int
	// Wait is what Retry-After asked for; zero if it was absent or unreadable.
	Wait time.Duration

	stop *resilience.Error
}

// stopKey finds, in the context of a response's request, the policy's decision to try no more.
type stopKey struct{}

// noteStop lets [CheckStatus] pass on what RoundTrip cannot return beside a response.
func noteStop(r *http.Response, sent *http.Request, stop *resilience.Error) {
	sent = cmp.Or(r.Request, sent)
	r.Request = sent.WithContext(context.WithValue(sent.Context(), stopKey{}, stop))
}

// CheckStatus returns a [*StatusError] if the status is 400 or above. It leaves the body alone.
func CheckStatus(r *http.Response) error {
	if r.StatusCode < 400 {
		return nil
	}
	err := &StatusError{Code: r.StatusCode, Wait: retryAfter(r.Header)}
	if r.Request != nil {
		err.stop, _ = r.Request.Context().Value(stopKey{}).(*resilience.Error)
	}
	return err
}

// Unwrap returns the [*resilience.Error] with which a [Transport] stopped retrying,
// if it did, so that a policy around the call does not start again.
func (e *StatusError) Unwrap() error {
	if e.stop == nil {
		return nil
	}
	return e.stop
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("status %d %s", e.Code, http.StatusText(e.Code))
}

// RetryAfter implements [resilience.RetryAfterError].
func (e *StatusError) RetryAfter() time.Duration { return e.Wait }

// FailureClass is transient for 408, 425, 429, any 5xx but 501 and 505, and a
// 409 or 423 with Retry-After. Every other status is permanent.
func (e *StatusError) FailureClass() resilience.Class {
	if httprule.Transient(e.Code) || httprule.Contended(e.Code) && e.Wait > 0 {
		return resilience.Transient
	}
	return resilience.Permanent
}

func retryAfter(header http.Header) time.Duration {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 64); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(min(seconds, uint64(math.MaxInt64/time.Second))) * time.Second
	}
	at, err := http.ParseTime(value)
	if err != nil {
		return 0
	}
	// Measuring from the server's own Date cancels any skew between the clocks.
	now, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		now = time.Now()
	}
	return max(at.Sub(now), 0)
}
