// A call that drops its deadline belongs to cascade.
package main

import (
	"context"
	"net/http"
	"time"
)

var web = &http.Client{}

func load(ctx context.Context) { web.Get("https://api.example/orders") }

func main() {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	load(ctx)
}
