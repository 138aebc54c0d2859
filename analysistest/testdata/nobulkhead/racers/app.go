// Two calls race for each element, and one has answered before the next element starts.
package app

import (
	"errors"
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
		go ask(mirror+item, answers)
	}
	var failures []error
	for len(failures) < len(mirrors) {
		err := <-answers
		if err == nil {
			return nil
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

func ask(url string, answers chan<- error) {
	_, err := web.Get(url)
	answers <- err
}
