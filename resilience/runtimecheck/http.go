package runtimecheck

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/resilvet/resilvet/resilience/internal/httprule"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

// Client returns a copy of client whose traffic is checked. Prefer it to
// [Checker.Transport], which cannot see the client's Timeout.
func (c *Checker) Client(client *http.Client) *http.Client {
	checked := *client
	checked.Transport = c.wrap(transport{base: client.Transport, clientTimeout: client.Timeout})
	return &checked
}

// Transport checks the requests sent through base, or [http.DefaultTransport] if
// that is nil. To see retries it must be beneath the code that retries; given a
// [resiliencehttp.Transport], it puts itself there.
func (c *Checker) Transport(base http.RoundTripper) http.RoundTripper {
	return c.wrap(transport{base: base})
}

func (c *Checker) wrap(t transport) http.RoundTripper {
	t.checker = c
	switch base := t.base.(type) {
	case *resiliencehttp.Transport:
		above := *base
		t.base, t.headerTimeout = base.Base, base.HeaderTimeout > 0
		above.Base = c.wrap(t)
		return &above
	case *http.Transport:
		t.headerTimeout = t.headerTimeout || base.ResponseHeaderTimeout > 0
	}
	return &t
}

// Handler lets the checker compare outbound calls with the deadline of the
// request that next is serving. Put it inside the middleware that sets the deadline.
func (c *Checker) Handler(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, done := c.Serve(r.Context())
		defer done()
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

type transport struct {
	checker       *Checker
	base          http.RoundTripper
	clientTimeout time.Duration
	headerTimeout bool
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	method := cmp.Or(request.Method, http.MethodGet)
	end := t.checker.Begin(request.Context(), Call{
		Protocol:   HTTP,
		Label:      method + " to " + request.URL.Host, // a path can hold a secret, as a webhook's does
		Target:     method + " " + targetOf(request),
		Key:        httprule.Key(request),
		Credential: httprule.Credentials(request),
		NeedsKey:   !httprule.Idempotent(request),
		Timeout:    t.clientTimeout,
		Bounded:    t.headerTimeout,
	})
	sent, body := tapBody(request, t.checker.seed)
	response, err := cmp.Or(t.base, http.DefaultTransport).RoundTrip(sent)

	var outcome Outcome
	if err != nil {
		outcome.Failure, outcome.Status = failureOfError(err)
	} else {
		outcome.Failure, outcome.Status = failureOfStatus(response.StatusCode), "status "+strconv.Itoa(response.StatusCode)
		if response.Request == sent {
			response.Request = request
		}
	}
	outcome.Payload, outcome.PayloadHasKey = body.digest()
	end(outcome)
	return response, err
}

// CloseIdleConnections passes [http.Client.CloseIdleConnections] on.
func (t *transport) CloseIdleConnections() {
	(&http.Client{Transport: t.base}).CloseIdleConnections()
}

// targetOf is the URL less any idempotency key, which may change on a retry.
func targetOf(request *http.Request) string {
	query := request.URL.Query()
	maps.DeleteFunc(query, func(name string, _ []string) bool { return httprule.MentionsKey(name) })
	return request.URL.Host + request.URL.EscapedPath() + "?" + query.Encode()
}

func failureOfError(err error) (Failure, string) {
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		return NotApplied, "a failure to connect"
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return MaybeApplied, "a timeout"
	}
	return MaybeApplied, "a transport error"
}

func failureOfStatus(status int) Failure {
	switch {
	case status < 400, status == http.StatusNotFound: // waiting for a resource to appear is polling
		return NoFailure
	case status >= 500:
		return MaybeApplied
	case status == http.StatusUnauthorized:
		return Unauthenticated
	case httprule.Transient(status), httprule.Contended(status):
		return NotApplied
	}
	return Permanent
}
