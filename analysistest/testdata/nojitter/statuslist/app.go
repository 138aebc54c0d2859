// The statuses to retry come from a setting, which does not make the loop a periodic job.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Client struct {
	Retries int
	RetryOn []int
}

func (c *Client) retries(status int) bool {
	for _, listed := range c.RetryOn {
		if status == listed {
			return true
		}
	}
	return false
}

func (c *Client) Stock() (err error) {
	for attempt := 0; attempt <= c.Retries; attempt++ {
		if attempt > 0 {
			time.Sleep(time.Second) // want `nojitter/fixed`
		}
		var response *http.Response
		if response, err = web.Get("https://stock.example/"); err != nil {
			continue
		}
		response.Body.Close()
		if c.retries(response.StatusCode) {
			continue
		}
		return nil
	}
	return err
}
