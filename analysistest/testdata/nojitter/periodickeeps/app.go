// A periodic job keeps each answer, and asks for the same thing next time.
package app

import (
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type catalogue struct{ latest []byte }

func (c *catalogue) refresh() error {
	resp, err := client.Get("https://api.example/catalogue")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	c.latest, err = io.ReadAll(resp.Body)
	return err
}

func Follow() {
	c := &catalogue{}
	for {
		if c.refresh() != nil {
			time.Sleep(time.Second)
		} else {
			time.Sleep(10 * time.Minute)
		}
	}
}
