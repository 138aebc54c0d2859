// Two calls start for each element, and nothing waits for either.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Quote(items []string) {
	for _, item := range items {
		fastest(item)
	}
}

func fastest(item string) error {
	mirrors := []string{"https://east.example/", "https://west.example/"}
	answers := make(chan error, len(mirrors))
	for _, mirror := range mirrors {
		go ask(mirror+item, answers) // want `nobulkhead/element`
	}
	return nil
}

func ask(url string, answers chan<- error) {
	_, err := web.Get(url)
	answers <- err
}
