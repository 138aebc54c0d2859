package api

import "net/http"

var web *http.Client

func SetClient(c *http.Client) { web = c }

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") }
