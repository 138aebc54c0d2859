// A health check that is repeated only while it answers "no" is a poll.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func CheckHealth(url string) (bool, error) {
	response, err := web.Get(url)
	if err != nil {
		return false, err
	}
	return response.StatusCode == http.StatusOK, response.Body.Close()
}

func Register(url string) error {
	for {
		if passed, err := CheckHealth(url); passed || err != nil {
			return err
		}
		time.Sleep(5 * time.Second)
	}
}
