// Package resiliencehttp applies resilience policies to HTTP clients and servers.
package resiliencehttp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/internal/httprule"
)

// A Transport sends requests under a policy. It is safe for concurrent use.
//
// A request is retried only if its body can be rewound with GetBody and it is
// safe to repeat: by its method, a precondition, an idempotency key in its
// headers or query, or [resilience.Config.Idempotent]. If the last attempt got
// a response, that is returned whatever its status; see [CheckStatus].
//
// The policy's timeouts and bulkhead permit last until the response body is
// read to its end or closed. For a long download use [resilience.NoTimeout]
// with the three timeouts below.
type Transport struct {
	// Policy is required.
	Policy *resilience.Policy
	// Base sends each attempt. Default [http.DefaultTransport].
	Base http.RoundTripper

	// ConnectTimeout bounds getting a connection: waiting for the pool, DNS,
	// dialling and TLS. It and HeaderTimeout need an [http.Transport] beneath Base.
	ConnectTimeout time.Duration
	// HeaderTimeout bounds the wait for response headers once the request is sent.
	HeaderTimeout time.Duration
	// BodyReadTimeout bounds each read of the response body.
	BodyReadTimeout time.Duration

	// GenerateKeys gives a request that is not otherwise safe to repeat an
	// Idempotency-Key, the same on every attempt. Set it only if the server honours one.
	GenerateKeys bool
}

// NewClient returns a client that sends every request under p.
func NewClient(p *resilience.Policy) *http.Client {
	return &http.Client{Transport: &Transport{Policy: p}}
}

// RoundTrip implements [http.RoundTripper].
func (t *Transport) RoundTrip(request *http.Request) (*http.Response, error) {
	e := &exchange{Transport: t, request: request}
	defer e.closeUnsentBody()
	if t.Policy == nil {
		return nil, errors.New("resiliencehttp: Transport.Policy is nil")
	}
	e.stream.Discard = e.discard
	_, err := resilience.Do(request.Context(), t.Policy, e.send, e.prepareToRepeat(), resilience.KeepOpen(&e.stream))
	if e.response == nil {
		e.stream.Close(nil)
		return nil, err
	}
	if stop, ok := errors.AsType[*resilience.Error](err); ok {
		noteStop(e.response, e.request, stop)
	}
	return e.handOver(), nil
}

// CloseIdleConnections passes [http.Client.CloseIdleConnections] on to Base.
func (t *Transport) CloseIdleConnections() {
	(&http.Client{Transport: t.Base}).CloseIdleConnections()
}

// An exchange is one request and its attempts.
type exchange struct {
	*Transport
	request *http.Request
	sent    bool
	stream  resilience.Stream

	// Of the latest attempt; response is nil if it got none or was discarded.
	response *http.Response
	watchdog *watchdog
}

// prepareToRepeat adds a key if one is wanted, and says whether retries are safe.
func (e *exchange) prepareToRepeat() resilience.Option {
	safe := httprule.Idempotent(e.request) || httprule.Key(e.request) != ""
	if !safe && e.GenerateKeys {
		e.request = e.request.Clone(e.request.Context())
		if e.request.Header == nil {
			e.request.Header = http.Header{}
		}
		e.request.Header.Set(httprule.KeyHeader, resilience.NewKey())
		safe = true
	}
	switch {
	case e.hasBody() && e.request.GetBody == nil:
		return resilience.Once()
	case safe:
		return resilience.Idempotent()
	}
	return resilience.Option{}
}

func (e *exchange) hasBody() bool {
	return e.request.Body != nil && e.request.Body != http.NoBody
}

func (e *exchange) send(ctx context.Context) (struct{}, error) {
	body := e.request.Body
	if e.sent && e.hasBody() {
		var err error
		if body, err = e.request.GetBody(); err != nil {
			return struct{}{}, fmt.Errorf("rewinding the request body: %w", err)
		}
	}
	e.sent = true
	ctx, e.watchdog = watch(ctx, e.Transport)
	request := e.request.WithContext(ctx)
	request.Body = body

	response, err := cmp.Or(e.Base, http.DefaultTransport).RoundTrip(request)
	e.watchdog.roundTripEnded()
	if err != nil {
		defer e.watchdog.cancel(nil)
		return struct{}{}, e.watchdog.explainRoundTrip(err)
	}
	if response.Body == nil {
		response.Body = http.NoBody
	}
	e.response = response
	return struct{}{}, CheckStatus(response)
}

func (e *exchange) discard() {
	if e.response != nil {
		drainAndClose(e.response.Body, e.watchdog)
		e.response = nil
	}
}

// handOver ties the end of the attempt to the end of the response body.
func (e *exchange) handOver() *http.Response {
	// After a protocol switch the body is the caller's own connection.
	if e.response.Body == http.NoBody || e.response.StatusCode == http.StatusSwitchingProtocols {
		e.finish(nil)
	} else {
		e.response.Body = &responseBody{ReadCloser: e.response.Body, exchange: e}
	}
	return e.response
}

func (e *exchange) finish(err error) {
	e.watchdog.cancel(nil)
	e.stream.Close(err)
}

// closeUnsentBody keeps RoundTripper's promise to close the request body when
// no attempt got to do so.
func (e *exchange) closeUnsentBody() {
	if !e.sent && e.request.Body != nil {
		e.request.Body.Close()
	}
}
