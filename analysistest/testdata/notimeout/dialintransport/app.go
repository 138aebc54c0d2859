// The client's timeout covers the dial of its transport.
package app

import (
	"context"
	"net"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: 5 * time.Second, Transport: &http.Transport{
	DialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "tcp", addr)
	},
}}

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") }
