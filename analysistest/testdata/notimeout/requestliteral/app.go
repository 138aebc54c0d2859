// A Request literal has no context.
package app

import (
	"net/http"
	"net/url"
)

func Load(target *url.URL) (*http.Response, error) {
	return http.DefaultClient.Do(&http.Request{Method: "GET", URL: target}) // want `notimeout/http`
}
