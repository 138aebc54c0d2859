// A loop that asks for the next address is a failover.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Locator interface{ NextURL() (string, error) }

func Start(locator Locator) error {
	for {
		url, err := locator.NextURL()
		if err != nil {
			return err
		}
		if _, err := web.Get(url); err == nil {
			return nil
		}
	}
}
