// A copy keeps the timeout of the client that it came from.
package app

import "net/http"

func NoRedirects(base *http.Client) *http.Client {
	derived := *base
	derived.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &derived
}
