// A helper rewinds the body from the second attempt on.
package app

import (
	"bytes"
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func rewind(req *http.Request) (err error) {
	if req.GetBody == nil {
		return errors.New("cannot rewind")
	}
	req.Body, err = req.GetBody()
	return err
}

func Save(data []byte) (err error) {
	req, _ := http.NewRequest("PUT", "https://api.example/orders", bytes.NewReader(data))
	for attempt := range 3 {
		if attempt > 0 {
			if err := rewind(req); err != nil {
				return err
			}
		}
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
