// An unexported getter's default client is used only under a deadline.
package app

import (
	"context"
	"net/http"
	"sync"
	"time"
)

type Hooks struct{ Web *http.Client }

func (h *Hooks) web() *http.Client {
	if h.Web == nil {
		return &http.Client{}
	}
	return h.Web
}

func (h *Hooks) Fire(ctx context.Context, url string) {
	go func() {
		ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
		defer cancel()
		var all sync.WaitGroup
		all.Go(func() {
			req, _ := http.NewRequestWithContext(ctx, http.MethodPost, url, nil)
			h.web().Do(req)
		})
		all.Wait()
	}()
}
