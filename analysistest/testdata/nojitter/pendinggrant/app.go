// A 400 whose body says "not yet" is an answer to a poll.
package app

import (
	"encoding/json"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Token() error {
	for {
		response, err := web.PostForm("https://id.example/token", nil)
		if err != nil {
			return err
		}
		var answer map[string]string
		json.NewDecoder(response.Body).Decode(&answer)
		response.Body.Close()
		if response.StatusCode != http.StatusBadRequest || answer["error"] != "authorization_pending" {
			return nil
		}
		time.Sleep(5 * time.Second)
	}
}
