// Of two deadlines that both pass the WriteTimeout, the outer is the one to shorten.
package app

import (
	"context"
	"net/http"
	"time"
)

func query(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://stock.example/", nil)
	(&http.Client{}).Do(request)
}

func Serve() error {
	server := &http.Server{ReadTimeout: time.Second, WriteTimeout: 10 * time.Second}
	server.Handler = http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 15*time.Second) // want `15s.*cascade/exceeds`
		defer cancel()
		query(ctx)
	})
	return server.ListenAndServe()
}
