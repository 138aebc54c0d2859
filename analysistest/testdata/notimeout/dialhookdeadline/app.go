// The transport's dial hook gives each connection a deadline that every read renews.
package app

import (
	"context"
	"net"
	"net/http"
	"time"
)

type watched struct{ net.Conn }

func (w watched) Read(p []byte) (int, error) {
	w.SetDeadline(time.Now().Add(10 * time.Second))
	return w.Conn.Read(p)
}

func connect(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: time.Second}).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	conn.SetDeadline(time.Now().Add(10 * time.Second))
	return watched{conn}, nil
}

func Load() {
	web := &http.Client{Transport: &http.Transport{DialContext: connect}}
	web.Get("https://api.example/orders")
}
