// A client that a dependency builds is not this package's to report.
package app

import (
	"context"
	"net/http"

	"golang.org/x/oauth2"
)

func Open(ctx context.Context, cfg *oauth2.Config, token *oauth2.Token) *http.Client {
	return cfg.Client(ctx, token)
}
