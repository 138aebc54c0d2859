// A failure that is put among the warnings is marked.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Collector struct{ Warnings []string }

func (c *Collector) Fans() ([]string, error) {
	response, err := web.Get("https://board.example/fans")
	if err != nil {
		c.Warnings = append(c.Warnings, err.Error())
		return nil, nil
	}
	return response.Header.Values("Fan"), nil
}
