// A daily check is a periodic job, though an update ends it.
package app

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type outcome struct {
	Installed bool
	Err       error
}

func install(version string) outcome {
	if version == "" {
		return outcome{}
	}
	resp, err := client.Get("https://example.com/dl/" + version)
	if err != nil {
		return outcome{Err: err}
	}
	resp.Body.Close()
	return outcome{Installed: true}
}

func Run(ctx context.Context, newer func() string) {
	t := time.NewTicker(24 * time.Hour)
	for {
		select {
		case <-ctx.Done():
			return
		case <-t.C:
		}
		if install(newer()).Installed {
			return
		}
	}
}
