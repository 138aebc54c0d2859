// A counter makes a new key for each attempt.
package app

import (
	"net/http"
	"strconv"
	"sync/atomic"
	"time"
)

var client = &http.Client{Timeout: time.Second}

var sequence atomic.Int64

func Charge() (err error) {
	for range 3 { // want `retrynonidempotent/freshkey`
		req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
		req.Header["Idempotency-Key"] = []string{strconv.FormatInt(sequence.Add(1), 10)}
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
