// Package httprule says which HTTP requests are safe to repeat and which
// answers are worth it, for the transport and the run-time checks alike.
package httprule

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// KeyHeader is the standard header for an idempotency key.
const KeyHeader = "Idempotency-Key"

// vendorKeyNames are the key names, in lower case, that lack "idempoten".
var vendorKeyNames = []string{
	"paypal-request-id",
	"x-unique-transaction-id",
	"repeatability-request-id",
	"x-amzn-client-token",
	"clienttoken",
	"clientrequesttoken",
}

// MentionsKey reports whether text holds the name of an idempotency key.
func MentionsKey(text string) bool {
	text = strings.ToLower(text)
	return strings.Contains(text, "idempoten") ||
		slices.ContainsFunc(vendorKeyNames, func(name string) bool { return strings.Contains(text, name) })
}

// Key returns the idempotency key in the request's headers or query, or "".
func Key(r *http.Request) string {
	if key := keyIn(r.Header); key != "" || r.URL.RawQuery == "" {
		return key
	}
	return keyIn(r.URL.Query())
}

// keyIn takes the greatest of several keys, so that map order does not matter.
func keyIn(fields map[string][]string) (key string) {
	for name, values := range fields {
		if len(values) > 0 && MentionsKey(name) {
			key = max(key, values[0])
		}
	}
	return key
}

// Idempotent reports whether the request is safe to repeat without a key: by
// its method, or because a precondition fails once it has been applied.
func Idempotent(r *http.Request) bool {
	switch r.Method {
	case "", http.MethodGet, http.MethodHead, http.MethodOptions, http.MethodTrace, http.MethodPut, http.MethodDelete:
		return true
	}
	// "If-Match: *" holds just as well the second time.
	match := r.Header.Get("If-Match")
	return match != "" && match != "*" || r.Header.Get("If-None-Match") != ""
}

// Credentials returns text that is equal for requests from the same caller.
func Credentials(r *http.Request) string {
	return fmt.Sprintf("%q%q%q", r.Header["Authorization"], r.Header["Cookie"], r.Header["X-Api-Key"])
}

// Transient reports whether the same request may get a better answer than status.
func Transient(status int) bool {
	switch status {
	case http.StatusRequestTimeout, http.StatusTooEarly, http.StatusTooManyRequests:
		return true
	case http.StatusNotImplemented, http.StatusHTTPVersionNotSupported:
		return false
	}
	return status >= 500
}

// Contended reports whether status means that another request is in the way.
func Contended(status int) bool {
	return status == http.StatusConflict || status == http.StatusLocked
}
