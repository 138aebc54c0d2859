// Each batch is waited for before the next.
package app

import (
	"net/http"
	"sync"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Fetch(batches [][]string) {
	for _, batch := range batches {
		var group sync.WaitGroup
		for _, url := range batch {
			group.Go(func() { web.Get(url) })
		}
		group.Wait()
	}
}
