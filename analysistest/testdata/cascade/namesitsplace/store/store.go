package store

import (
	"context"
	"net/http"
	"time"
)

func Get(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://store.example", nil)
	_, err := http.DefaultClient.Do(request)
	return err
}
