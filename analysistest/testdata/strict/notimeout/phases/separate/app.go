// Connecting and reading have limits of their own.
package app

import (
	"net"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: 5 * time.Second, Transport: &http.Transport{
	DialContext:           (&net.Dialer{Timeout: time.Second}).DialContext,
	ResponseHeaderTimeout: 2 * time.Second,
}}

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") }
