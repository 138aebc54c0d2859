// The inner layer repeats only a 401, and the outer only a transport error.
package app

import (
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

func load(refresh func() string) (*http.Response, error) {
	for try := 0; ; try++ {
		req, _ := http.NewRequest("GET", "https://api.example/orders", nil)
		req.Header.Set("Authorization", refresh())
		if resp, err := client.Do(req); err != nil || resp.StatusCode != 401 || try == 1 {
			return resp, err
		}
	}
}

func Load(refresh func() string) (*http.Response, error) {
	return retry.DoWithData(func() (*http.Response, error) { return load(refresh) })
}
