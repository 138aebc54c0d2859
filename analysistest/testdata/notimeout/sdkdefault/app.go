// An SDK falls back to the default client, and one caller leaves it so.
package main

import (
	"context"
	"net/http"
	"time"

	"cases/notimeout/sdkdefault/sdk"
)

func main() {
	sdk.New(sdk.WithClient(&http.Client{Timeout: 5 * time.Second})).List(context.Background())
	sdk.New().List(context.TODO()) // want `notimeout/http`
}
