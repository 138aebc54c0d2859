// A POST with a fresh body goes to different addresses.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Publish(hosts []string, event string) (err error) {
	for _, host := range hosts {
		if _, err = client.Post(host, "application/json", strings.NewReader(event)); err == nil {
			break
		}
	}
	return err
}
