// The constructor's context does not bound an oauth2 client's requests.
package app

import (
	"context"
	"net/http"

	"golang.org/x/oauth2"
)

func Open(source oauth2.TokenSource) (*http.Response, error) {
	return oauth2.NewClient(context.Background(), source).Get("https://api.example/orders") // want `notimeout/http`
}
