// A helper that takes no context is called under a deadline.
package app

import (
	"context"
	"net/http"
	"time"

	"cases/stub/backend"
)

func token() { http.Get("https://login.example/token") } // want `cascade/dropped`

func Load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	token()
	backend.Get(ctx, "https://api.example/orders")
}
