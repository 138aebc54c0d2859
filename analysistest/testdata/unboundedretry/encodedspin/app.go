// The body is encoded anew for each attempt, and is the same every time.
package app

import (
	"bytes"
	"encoding/json"
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Minute}

func request(url string, in any) error {
	var body bytes.Buffer
	if err := json.NewEncoder(&body).Encode(in); err != nil {
		return err
	}
	resp, err := client.Post(url, "application/json", &body)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Listen(url string) {
	for { // want `unboundedretry/nowait`
		if err := request(url, map[string]int{}); err != nil {
			log.Print(err)
		}
	}
}
