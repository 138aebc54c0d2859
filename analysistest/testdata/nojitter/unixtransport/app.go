// A request over a Unix socket stays on this machine.
package app

import (
	"context"
	"net"
	"net/http"
	"time"
)

func Status(socket string) (err error) {
	client := &http.Client{Timeout: time.Second, Transport: &http.Transport{
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "unix", socket)
		},
	}}
	for range 3 {
		if _, err = client.Get("http://proxy/status"); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
