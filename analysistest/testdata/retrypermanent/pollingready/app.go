// A function named as a wait polls for a state, and may meet a 4xx while the resource is being made.
package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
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
	if export.Phase != "done" {
		return fmt.Errorf("the export is %s", export.Phase)
	}
	return nil
}

func WaitForExport(ctx context.Context, url string) error {
	for finished(url) != nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
	return nil
}
