// The clock makes the key in the body.
package app

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type payment struct{ IdempotencyKey string }

func Charge() (err error) {
	for range 3 { // want `retrynonidempotent/freshkey`
		body, _ := json.Marshal(payment{strconv.FormatInt(time.Now().UnixNano(), 10)})
		if _, err = client.Post("https://api.example/orders", "application/json", bytes.NewReader(body)); err == nil {
			break
		}
	}
	return err
}
