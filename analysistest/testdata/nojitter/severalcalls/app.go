// Where a loop retries several calls, the message names its step: the first call may be a mere sign-in.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func send() error {
	if _, err := web.Get("https://api.example/token"); err != nil {
		return err
	}
	_, err := web.Get("https://api.example/report")
	return err
}

func Report() {
	for range 3 {
		if send() == nil {
			return
		}
		time.Sleep(time.Second) // want `retries of \w+\.\w+ wait .*nojitter/fixed`
	}
}
