// A WaitGroup that is kept in a field is waited for at shutdown, so its goroutines outlive the deadline.
package app

import (
	"context"
	"net/http"
	"sync"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func fetch(ctx context.Context, address string) error {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	response, err := web.Do(request)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

type App struct{ background sync.WaitGroup }

func (a *App) Register(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 500*time.Millisecond)
	defer cancel()
	a.background.Go(func() { fetch(context.Background(), "https://mail.example") })
	return ctx.Err()
}

func (a *App) Stop() { a.background.Wait() }
