// An attempt that starts the retry anew ends the one that it was part of.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func thrice(try func() (again bool, err error)) (err error) {
	for range 3 {
		var again bool
		if again, err = try(); !again {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func List() error {
	return thrice(func() (bool, error) {
		response, err := web.Get("https://api.example/servers")
		if err != nil {
			return true, err
		}
		response.Body.Close()
		if response.StatusCode == http.StatusTooManyRequests {
			time.Sleep(time.Minute)
			return false, List()
		}
		return false, nil
	})
}
