// A timeout, a person's answer and a sleep in slices are each a pause.
package app

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func LongPoll() {
	for range 5 {
		if _, err := web.Get("https://api.example/events"); !errors.Is(err, context.DeadlineExceeded) {
			return
		}
	}
}

func Ask() {
	for range 5 {
		if _, err := web.Get("https://api.example/ask"); err == nil {
			return
		}
		fmt.Scanln()
	}
}

func Sliced() {
	for range 5 {
		if _, err := web.Get("https://api.example/sliced"); err == nil {
			return
		}
		for until := time.Now().Add(rand.N(time.Minute)); time.Now().Before(until); {
			time.Sleep(10 * time.Millisecond)
		}
	}
}
