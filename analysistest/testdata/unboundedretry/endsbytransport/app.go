// A loop that gives up on a transport error ends with its request's context.
package app

import (
	"context"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Status(ctx context.Context) error {
	for {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://panel.example/status", nil)
		response, err := web.Do(request)
		if err != nil || response.StatusCode != http.StatusUnauthorized {
			return err
		}
	}
}
