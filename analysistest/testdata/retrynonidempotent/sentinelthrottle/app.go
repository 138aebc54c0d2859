// A sentinel stands for 429, and only it is retried.
package app

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

var errThrottled = errors.New("throttled")

func charge() error {
	resp, err := client.Post("https://api.example/orders", "application/json", nil)
	if err != nil {
		return fmt.Errorf("charge: %w", err)
	}
	defer resp.Body.Close()
	if resp.StatusCode == 429 {
		return fmt.Errorf("charge: %w", errThrottled)
	}
	return nil
}

func Charge() (err error) {
	for range 3 {
		if err = charge(); !errors.Is(err, errThrottled) {
			break
		}
		backend.Pause()
	}
	return err
}
