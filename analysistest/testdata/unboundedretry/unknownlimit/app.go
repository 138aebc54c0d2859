// An unknown number of attempts need not reach the overflow.
package app

import (
	"math/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}
var DefaultTries = 10

type Client struct{ tries int }

func New(tries int) *Client {
	c := &Client{tries: DefaultTries}
	if tries > 0 {
		c.tries = tries
	}
	return c
}

func (c *Client) Get(url string) (resp *http.Response, err error) {
	for i := range c.tries {
		if resp, err = client.Get(url); err == nil {
			break
		}
		d := 200 * time.Millisecond * time.Duration(1<<uint(i))
		if d > time.Second {
			d = time.Second
		}
		time.Sleep(d - time.Duration(rand.Float64()*float64(d)))
	}
	return resp, err
}
