// retryablehttp's Get takes no context.
package app

import (
	"context"
	"database/sql"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Load(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	db.PingContext(ctx)
	web := retryablehttp.NewClient()
	web.RetryMax = 0
	web.Get("https://api.example/orders") // want `cascade/dropped`
}
