// oauth2 wraps a retrying client.
package app

import (
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
	"golang.org/x/oauth2"
)

func Charge(source oauth2.TokenSource) (*http.Response, error) {
	web := &http.Client{Transport: &oauth2.Transport{Source: source, Base: retryablehttp.NewClient().StandardClient().Transport}}
	return web.Post("https://api.example/orders", "application/json", nil) // want `retrynonidempotent/nokey`
}
