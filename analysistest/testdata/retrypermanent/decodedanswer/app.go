// The answer is decoded but no state is awaited, so the loop is a retry.
package app

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func finished(url string) error {
	resp, err := web.Get(url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return errors.New(resp.Status)
	}
	var export struct{ Phase string }
	if err := json.NewDecoder(resp.Body).Decode(&export); err != nil {
		return err
	}
	return nil
}

func Load(ctx context.Context, url string) error {
	for finished(url) != nil { // want `retrypermanent/http`
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
	return nil
}
