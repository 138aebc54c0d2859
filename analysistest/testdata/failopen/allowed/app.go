// True when the authorization service is down.
package app

import (
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func IsAuthorized(user string) bool {
	resp, err := client.Get("https://policy.example/" + user)
	if err != nil {
		log.Print(err)
		return true // want `failopen/allowed`
	}
	defer resp.Body.Close()
	return resp.StatusCode == 200
}
