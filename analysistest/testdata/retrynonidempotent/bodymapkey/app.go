// The key is an entry of an encoded map.
package app

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(id string) (err error) {
	for range 3 {
		var body bytes.Buffer
		json.NewEncoder(&body).Encode(map[string]string{"idempotencyKey": id})
		if _, err = client.Post("https://api.example/orders", "application/json", &body); err == nil {
			return nil
		}
	}
	return err
}
