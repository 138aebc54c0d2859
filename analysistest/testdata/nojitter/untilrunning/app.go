// A loop with a time limit, in which a good answer may still not do, is a poll.
package app

import (
	"encoding/json"
	"errors"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Tunnel(limit time.Duration) (err error) {
	for end := time.Now().Add(limit); time.Now().Before(end); {
		if err = running(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func running() error {
	response, err := web.Get("https://tunnels.example/7")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var tunnel struct{ State string }
	if err := json.NewDecoder(response.Body).Decode(&tunnel); err != nil {
		return err
	}
	if tunnel.State != "running" {
		return errors.New("not running")
	}
	return nil
}
