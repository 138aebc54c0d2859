// The transport's dial hook wraps each connection, but sets no deadline.
package app

import (
	"context"
	"log"
	"net"
	"net/http"
	"time"
)

type watched struct{ net.Conn }

func (w watched) Read(p []byte) (int, error) {
	log.Print("reading")
	return w.Conn.Read(p)
}

func connect(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: time.Second}).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return watched{conn}, nil
}

func Load() {
	web := &http.Client{Transport: &http.Transport{DialContext: connect}} // want `notimeout/http`
	web.Get("https://api.example/orders")
}
