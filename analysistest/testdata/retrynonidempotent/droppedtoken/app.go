// A request whose error is dropped is not what a recursion retries.
package app

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func status() error {
	web.Post("https://flows.example/session", "", nil)
	response, err := web.Get("https://flows.example/status")
	if err != nil {
		return err
	}
	var answer struct{ Failed bool }
	json.NewDecoder(response.Body).Decode(&answer)
	if answer.Failed {
		return errors.New("failed")
	}
	return nil
}

func Status(left int) error {
	err := status()
	if err == nil || left == 0 {
		return err
	}
	time.Sleep(rand.N(time.Second))
	return Status(left - 1)
}
