// A last look after a poll is not a second try.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func running() int {
	for range 3 {
		if response, err := web.Get("https://api.example/pods"); err == nil {
			response.Body.Close()
			return int(response.ContentLength)
		}
		time.Sleep(time.Second)
	}
	return -1
}

func AwaitEmpty(limit time.Duration) bool {
	if limit <= 0 {
		return running() == 0
	}
	for end := time.Now().Add(limit); time.Now().Before(end); time.Sleep(time.Second) {
		if running() == 0 {
			return true
		}
	}
	return running() == 0
}
