// A library retries a client whose transport makes its first attempt before its loop.
package app

import (
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

type again struct{ next http.RoundTripper }

func (a again) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := a.next.RoundTrip(request)
	for left := 2; err != nil && left > 0; left-- {
		time.Sleep(time.Second)
		response, err = a.next.RoundTrip(request)
	}
	return response, err
}

var web = &http.Client{Timeout: time.Minute, Transport: again{http.DefaultTransport}}

func Stock() error {
	return retry.Do(func() error { // want `amplification/layers`
		_, err := web.Get("https://api.example/stock")
		return err
	}, retry.Attempts(3))
}
