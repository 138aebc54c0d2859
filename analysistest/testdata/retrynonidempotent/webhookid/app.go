// The key of Standard Webhooks, set by a helper.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func stamp(h http.Header, id string) { h.Add("webhook-id", id) }

func Charge(orderID string) (err error) {
	for range 3 {
		req, _ := http.NewRequest("POST", "https://api.example/orders", strings.NewReader("{}"))
		stamp(req.Header, orderID)
		if _, err = client.Do(req); err == nil {
			return nil
		}
	}
	return err
}
