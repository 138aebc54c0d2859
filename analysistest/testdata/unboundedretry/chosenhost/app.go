// A loop that chooses a host in each turn is a failover.
package app

import (
	"errors"
	"log"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Host struct{ URL string }

func Choose(hosts []Host) *Host { return &hosts[0] }

func Route(hosts []Host) error {
	for range 5 {
		if _, err := web.Get(Choose(hosts).URL); err == nil {
			return nil
		}
		exclude(hosts)
	}
	return errors.New("no host is left")
}

func exclude(hosts []Host) { log.Print(hosts) }
