// A loop that counts attempts and backs off is a retry, even if an empty answer sends it round too. One at a steady pace is a poll.
package app

import (
	"encoding/json"
	"log"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func choices() ([]string, error) {
	response, err := web.Get("https://model.example/choices")
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var found []string
	err = json.NewDecoder(response.Body).Decode(&found)
	return found, err
}

func First() string {
	for i := 0; i < 4; i++ {
		if i > 0 {
			log.Println("attempt", i)
			time.Sleep(time.Duration(i) * time.Second) // want `nojitter/fixed`
		}
		found, err := choices()
		if err != nil || len(found) == 0 {
			continue
		}
		return found[0]
	}
	return ""
}

func Steady() string {
	for i := 0; i < 4; i++ {
		if i > 0 {
			log.Println("attempt", i)
			time.Sleep(time.Second)
		}
		found, err := choices()
		if err != nil || len(found) == 0 {
			continue
		}
		return found[0]
	}
	return ""
}
