package remote

import (
	"context"
	"errors"
	"net/http"
)

// URL is never dialled: the tests give the examples a transport of their own.
const URL = "http://stock.invalid/items"

// Get fails on a transport error or a 5xx.
func Get(ctx context.Context, client *http.Client) error { return Send(ctx, client, http.MethodGet) }

// Send is Get for any method.
func Send(ctx context.Context, client *http.Client, method string) error {
	request, err := http.NewRequestWithContext(ctx, method, URL, nil)
	if err != nil {
		return err
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= 500 {
		return errors.New("server error")
	}
	return nil
}
