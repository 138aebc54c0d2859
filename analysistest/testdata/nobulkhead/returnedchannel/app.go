// A goroutine whose channel is returned is waited for by its reader.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Model interface{ Answer() <-chan string }

type remote struct{}

func (remote) Answer() <-chan string {
	parts := make(chan string)
	go func() {
		defer close(parts)
		web.Get("https://model.example/")
	}()
	return parts
}

func Handle(w http.ResponseWriter, _ *http.Request) { Relay(w, remote{}.Answer()) }

// Relay is set by the program.
var Relay func(http.ResponseWriter, <-chan string)
