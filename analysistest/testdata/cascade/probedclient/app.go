// A client that is built, tried and returned goes on to serve other calls.
package app

import (
	"context"
	"net/http"
	"time"
)

type Hub struct{ web *http.Client }

func newHub() *Hub { return &Hub{&http.Client{Timeout: 15 * time.Second}} }

func Configure() (*Hub, error) {
	hub := newHub()
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://hub.example/", nil)
	_, err := hub.web.Do(request)
	return hub, err
}
