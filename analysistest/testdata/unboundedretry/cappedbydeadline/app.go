// A wait that doubles under a short deadline cannot run away.
package app

import (
	"context"
	"math/rand/v2"
	"net/http"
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

func Get(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for pause := time.Second; fetch(ctx, "https://api.example") != nil; pause *= 2 {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause + rand.N(pause)):
		}
	}
}
