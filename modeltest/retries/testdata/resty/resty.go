package resty

import (
	"context"
	"errors"
	"net/http"
	"time"

	v2 "github.com/go-resty/resty/v2"
	v3 "resty.dev/v3"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

type quiet struct{}

func (quiet) Errorf(string, ...any) {}
func (quiet) Warnf(string, ...any)  {}
func (quiet) Debugf(string, ...any) {}

func DefaultTwo(ctx context.Context, client *http.Client) error {
	_, err := v2.NewWithClient(client).R().SetContext(ctx).Get(remote.URL)
	return err
}

func PostTwo(ctx context.Context, client *http.Client) error {
	_, err := v2.NewWithClient(client).SetLogger(quiet{}).SetRetryCount(6).R().SetContext(ctx).Post(remote.URL) // want retrynonidempotent/nokey
	return err
}

func FlatTwo(ctx context.Context, client *http.Client) error {
	retrying := v2.NewWithClient(client).SetLogger(quiet{}).SetRetryCount(2).SetRetryWaitTime(5 * time.Second) // want nojitter/fixed "5s"
	_, err := retrying.R().SetContext(ctx).Get(remote.URL)
	return err
}

func DefaultThree(ctx context.Context, client *http.Client) error {
	_, err := v3.NewWithClient(client).R().SetContext(ctx).Get(remote.URL)
	return err
}

func GetThree(ctx context.Context, client *http.Client) error {
	_, err := v3.NewWithClient(client).SetRetryCount(6).R().SetContext(ctx).Get(remote.URL)
	return err
}

func PostThree(ctx context.Context, client *http.Client) error {
	_, err := v3.NewWithClient(client).SetRetryCount(2).R().SetContext(ctx).Post(remote.URL)
	return err
}

func AnyMethodThree(ctx context.Context, client *http.Client) error {
	retrying := v3.NewWithClient(client).SetRetryCount(2).SetRetryAllowNonIdempotent(true).AddRetryConditions(v3.RetryConditionStatus5XX)
	_, err := retrying.R().SetContext(ctx).Post(remote.URL) // want retrynonidempotent/nokey
	return err
}

func ConstantThree(ctx context.Context, client *http.Client) error {
	retrying := v3.NewWithClient(client).SetRetryCount(2).SetRetryDelayStrategy(v3.RetryConstantDelayStrategy(time.Second)) // want nojitter/fixed
	_, err := retrying.R().SetContext(ctx).Get(remote.URL)
	return err
}

func NoTimeout() error {
	_, err := v2.New().R().Get(remote.URL) // want notimeout/http
	return err
}

func Timeouts() error {
	_, first := v2.New().SetTimeout(time.Second).R().Get(remote.URL)
	_, second := v3.New().R().SetTimeout(time.Second).Get(remote.URL)
	_, third := v3.NewWithTransportSettings(&v3.TransportSettings{ResponseHeaderTimeout: time.Second}).R().Get(remote.URL)
	return errors.Join(first, second, third)
}
