// A loop that reads until several answers agree hears no error, and is no retry.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func probe() (status int, ran bool) {
	response, err := web.Post("https://edge.example/probe", "", nil)
	if err != nil {
		return 0, false
	}
	defer response.Body.Close()
	return response.StatusCode, true
}

type Judge interface {
	Settled(status int, ran bool) bool
}

func Settle(reads int, judge Judge) bool {
	for i := 0; i < reads; i++ {
		if i > 0 {
			time.Sleep(time.Second)
		}
		if !judge.Settled(probe()) {
			return false
		}
	}
	return true
}
