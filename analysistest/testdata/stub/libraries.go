// Package stub keeps in go.mod the libraries that the manual's examples and the cases may import.
package stub

import (
	_ "github.com/avast/retry-go/v4"
	_ "github.com/cenkalti/backoff/v4"
	_ "github.com/cenkalti/backoff/v5"
	_ "github.com/go-chi/chi/v5"
	_ "github.com/go-resty/resty/v2"
	_ "github.com/hashicorp/go-retryablehttp"
	_ "github.com/redis/go-redis/v9"
	_ "github.com/resilvet/resilvet/resilience"
	_ "github.com/sethvargo/go-retry"
	_ "github.com/sony/gobreaker/v2"
	_ "golang.org/x/crypto/ssh"
	_ "golang.org/x/oauth2"
	_ "golang.org/x/sync/errgroup"
)
