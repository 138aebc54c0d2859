// A resty request is not given the context.
package app

import (
	"context"
	"log"
	"time"

	"github.com/go-resty/resty/v2"
)

var api = resty.New()

func Load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	log.Print(ctx.Deadline())
	api.R().Get("https://api.example/orders") // want `cascade/dropped`
}
