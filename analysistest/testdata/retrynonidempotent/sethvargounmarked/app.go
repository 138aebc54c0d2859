// go-retry repeats no other error.
package app

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/sethvargo/go-retry"
)

var client = &http.Client{Timeout: time.Second}

func Charge(ctx context.Context) error {
	return retry.Exponential(ctx, time.Second, func(context.Context) error {
		_, err := client.Post("https://api.example/orders", "application/json", strings.NewReader("{}"))
		return err
	})
}
