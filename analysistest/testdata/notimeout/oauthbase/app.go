// oauth2 copies the timeout of the client in its context.
package app

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/oauth2"
)

func Load(source oauth2.TokenSource) (*http.Response, error) {
	ctx := context.WithValue(context.Background(), oauth2.HTTPClient, &http.Client{Timeout: 5 * time.Second})
	return oauth2.NewClient(ctx, source).Get("https://api.example/orders")
}
