// A second try for 401 alone is taken to carry new credentials.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Client struct{ Challenged bool }

func (c *Client) Manifest() (*http.Response, error) {
	response, err := web.Get("https://registry.example/manifest")
	if err != nil || response.StatusCode != http.StatusUnauthorized {
		return response, err
	}
	c.Challenged = true
	return web.Get("https://registry.example/manifest")
}
