package cenkalti

import (
	"context"
	"net/http"
	"time"

	v2 "github.com/cenkalti/backoff"
	v3 "github.com/cenkalti/backoff/v3"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func DefaultTwo(ctx context.Context, client *http.Client) error {
	return v2.Retry(func() error { return remote.Get(ctx, client) }, v2.NewExponentialBackOff())
}

func ZeroRetriesThree(ctx context.Context, client *http.Client) error {
	return v3.Retry(func() error { return remote.Get(ctx, client) }, v3.WithMaxRetries(v3.NewConstantBackOff(time.Second), 0)) // want nojitter/fixed unboundedretry/forever
}
