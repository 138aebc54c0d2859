// The key arrives in a map of headers.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func post(headers map[string]string) (err error) {
	for range 3 {
		req, _ := http.NewRequest("POST", "https://api.example/orders", strings.NewReader("{}"))
		for name, value := range headers {
			req.Header.Set(name, value)
		}
		if _, err = client.Do(req); err == nil {
			return nil
		}
	}
	return err
}

func Charge(id string) error { return post(map[string]string{"Idempotency-Key": id}) }
