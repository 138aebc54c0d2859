package retryablehttp

import (
	"context"
	"net/http"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func Default(ctx context.Context, client *http.Client) error {
	retrying := retryablehttp.NewClient() // want nojitter/fixed "1s, 2s, 4s"
	retrying.HTTPClient, retrying.Logger = client, nil
	return remote.Get(ctx, retrying.StandardClient())
}

func Post(ctx context.Context, client *http.Client) error {
	retrying := retryablehttp.NewClient()
	retrying.HTTPClient, retrying.Logger, retrying.RetryMax, retrying.Backoff = client, nil, 2, retryablehttp.LinearJitterBackoff
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodPost, remote.URL, []byte("order"))
	if err != nil {
		return err
	}
	_, err = retrying.Do(request) // want retrynonidempotent/nokey "3 times"
	return err
}

func Negative(ctx context.Context, client *http.Client) error {
	retrying := retryablehttp.NewClient()
	retrying.HTTPClient, retrying.Logger, retrying.RetryMax = client, nil, -1
	return remote.Get(ctx, retrying.StandardClient())
}
