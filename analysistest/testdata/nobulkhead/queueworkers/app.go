// Each target gets one worker, which lasts as long as its queue.
package app

import (
	"net/http"
	"time"
)

type Configuration struct {
	Hooks struct {
		Targets []Target `yaml:"targets"`
	} `yaml:"hooks"`
}

type Target struct {
	URL string `yaml:"url"`
}

var client = &http.Client{Timeout: time.Second}

func worker(url string, events <-chan string) {
	for e := range events {
		if resp, err := client.Get(url + e); err == nil {
			resp.Body.Close()
		}
	}
}

func Start(configuration *Configuration) (queues []chan string) {
	for _, t := range configuration.Hooks.Targets {
		q := make(chan string)
		go worker(t.URL, q)
		queues = append(queues, q)
	}
	return queues
}
