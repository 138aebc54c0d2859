// A loop that stops at a constant count starts few goroutines.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Preview(links []string) {
	started := 0
	for _, link := range links {
		go web.Head(link)
		if started++; started == 5 {
			break
		}
	}
}

func Captured(links []string) {
	for i := 0; i < len(links) && i < 5; i++ {
		go func() { web.Head(links[i]) }()
	}
}
