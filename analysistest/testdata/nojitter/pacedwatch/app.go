// A watch that its timer paces after a success too is a periodic job.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Minute}

func index(after string) (string, error) {
	response, err := web.Get("https://kv.example/keys?after=" + after)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	return response.Header.Get("Index"), nil
}

func Follow(done <-chan struct{}, out chan<- string) {
	timer := time.NewTimer(0)
	last := ""
	for {
		select {
		case <-done:
			return
		case <-timer.C:
		}
		timer.Reset(250 * time.Millisecond)
		next, err := index(last)
		if err != nil {
			timer.Reset(2 * time.Second)
			continue
		}
		last = next
		select {
		case <-done:
			return
		case out <- next:
		}
	}
}
