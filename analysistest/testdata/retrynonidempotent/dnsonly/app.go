// Only a failed lookup is retried.
package app

import (
	"errors"
	"net"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge() (err error) {
	for range 3 {
		var dns *net.DNSError
		if _, err = client.Post("https://api.example/orders", "application/json", nil); !errors.As(err, &dns) {
			return err
		}
	}
	return err
}
