// Another mirror may have what this one lacks.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Find(mirrors []string) string {
	for _, mirror := range mirrors {
		if resp, err := client.Head(mirror); err == nil && resp.StatusCode == 200 {
			return mirror
		}
	}
	return ""
}
