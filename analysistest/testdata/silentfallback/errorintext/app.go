// The error is written into the text that is returned.
package app

import (
	"context"
	"fmt"
	"strings"

	"cases/stub/backend"
)

func Summary(ctx context.Context, urls []string) (string, error) {
	var text strings.Builder
	for _, url := range urls {
		body, err := backend.Get(ctx, url)
		if err != nil {
			text.WriteString(fmt.Sprintf("%s: %v\n", url, err))
			continue
		}
		text.Write(body)
	}
	return text.String(), nil
}
