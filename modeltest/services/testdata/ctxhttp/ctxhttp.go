package ctxhttp

import (
	"context"
	"time"

	"golang.org/x/net/context/ctxhttp"
)

func Bare() {
	ctxhttp.Get(context.Background(), nil, "http://stock/items") // want notimeout/http
}

func Limited() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	ctxhttp.Get(ctx, nil, "http://stock/items")
}
