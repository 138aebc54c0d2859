// The statuses that are retried come from settings.
package app

import (
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

func listed(codes []string, code string) bool {
	for _, each := range codes {
		if each == code {
			return true
		}
	}
	return false
}

func Call(url string, codes []string) {
	retry.Do(func() error {
		resp, err := client.Get(url)
		if err != nil {
			return err
		}
		resp.Body.Close()
		if listed(codes, strconv.Itoa(resp.StatusCode)) {
			return errors.New("a status that is retried")
		}
		return nil
	})
}
