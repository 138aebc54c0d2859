package peers

import (
	"net/http"
	"sync"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Ping(addrs []string) {
	var wg sync.WaitGroup
	for _, a := range addrs {
		wg.Add(1)
		go func() {
			defer wg.Done()
			if resp, err := client.Get(a); err == nil {
				resp.Body.Close()
			}
		}()
	}
	wg.Wait()
}
