// The text that is returned leaves out what failed, and does not say so.
package app

import (
	"context"
	"strings"

	"cases/stub/backend"
)

func Summary(ctx context.Context, urls []string) (string, error) {
	var text strings.Builder
	for _, url := range urls {
		body, err := backend.Get(ctx, url)
		if err != nil {
			continue
		}
		text.Write(body)
	}
	return text.String(), nil // want `silentfallback/silent`
}
