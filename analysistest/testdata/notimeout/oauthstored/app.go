// The timeout is stored on the oauth2 client.
package app

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/oauth2"
)

func Open(source oauth2.TokenSource) (*http.Response, error) {
	web := oauth2.NewClient(context.Background(), source)
	web.Timeout = 10 * time.Second
	return web.Get("https://api.example/orders")
}
