// resty's timeout is for each attempt.
package app

import (
	"context"
	"time"

	"github.com/go-resty/resty/v2"
)

var api = resty.New().SetTimeout(3 * time.Second).SetRetryCount(3)

func Load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	api.R().SetContext(ctx).Get("https://api.example/orders") // want `4 × 3s.*cascade/retries`
}
