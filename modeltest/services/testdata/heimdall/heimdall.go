package heimdall

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/gojek/heimdall/v7"
	"github.com/gojek/heimdall/v7/httpclient"
)

func Default(url string) error {
	_, err := httpclient.NewClient().Get(url, nil)
	return err
}

func NoWait(url string) error {
	_, err := httpclient.NewClient(httpclient.WithRetryCount(2)).Get(url, nil) // want unboundedretry/nowait
	return err
}

func Post(url string) error {
	jittered := heimdall.NewRetrier(heimdall.NewExponentialBackoff(time.Millisecond, time.Second, 2, 5*time.Millisecond))
	client := httpclient.NewClient(httpclient.WithRetryCount(3), httpclient.WithRetrier(jittered))
	_, err := client.Post(url, strings.NewReader("{}"), http.Header{}) // want retrynonidempotent/nokey
	return err
}

func Fixed(url string) error {
	fixed := heimdall.NewRetrier(heimdall.NewConstantBackoff(time.Millisecond, 0))
	_, err := httpclient.NewClient(httpclient.WithRetryCount(2), httpclient.WithRetrier(fixed)).Get(url, nil) // want nojitter/fixed
	return err
}

func OwnClient(url string) {
	own := &http.Client{} // want notimeout/http
	httpclient.NewClient(httpclient.WithHTTPClient(own)).Get(url, nil)
}

// From v7.2.1 on, the timeout is put on the caller's own client.
func OwnClientWithTimeout(url string) {
	httpclient.NewClient(httpclient.WithHTTPTimeout(time.Second), httpclient.WithHTTPClient(&http.Client{})).Get(url, nil)
}

// From v7.2.0 on, the request's context ends a wait.
func Cancellable(ctx context.Context, url string) {
	jittered := heimdall.NewRetrier(heimdall.NewConstantBackoff(time.Second, time.Second))
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	httpclient.NewClient(httpclient.WithRetryCount(2), httpclient.WithRetrier(jittered)).Do(request)
}
