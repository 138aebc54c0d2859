// A struct says whether to go round again.
package app

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type outcome struct {
	err   error
	again bool
}

func post() outcome {
	resp, err := client.Post("https://api.example/orders", "application/json", nil)
	if err != nil {
		return outcome{err: err}
	}
	return outcome{again: resp.StatusCode == 429}
}

func Charge() error {
	for range 3 {
		if o := post(); !o.again {
			return o.err
		}
	}
	return errors.New("throttled")
}
