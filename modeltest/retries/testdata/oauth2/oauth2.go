package oauth2

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/oauth2"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

var token = oauth2.StaticTokenSource(&oauth2.Token{AccessToken: "example"})

// Plain has no timeout, whatever the deadline of the context that it is built with.
func Plain() *http.Client {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	return oauth2.NewClient(ctx, token) // want notimeout/http
}

// Inherited has the timeout of the client in its context.
func Inherited() *http.Client {
	return oauth2.NewClient(context.WithValue(context.Background(), oauth2.HTTPClient, &http.Client{Timeout: time.Second}), token)
}

func GetPlain() (*http.Response, error) { return Plain().Get(remote.URL) }

func GetInherited() (*http.Response, error) { return Inherited().Get(remote.URL) }
