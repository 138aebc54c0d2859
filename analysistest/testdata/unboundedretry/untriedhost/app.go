// A loop that asks for an address until there is none fails over.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func untried(all []string, tried map[string]bool) string {
	for _, address := range all {
		if !tried[address] {
			return address
		}
	}
	return ""
}

func Get(all []string) {
	tried := map[string]bool{}
	for {
		address := untried(all, tried)
		if address == "" {
			return
		}
		if _, err := web.Get(address); err == nil {
			return
		}
		tried[address] = true
	}
}
