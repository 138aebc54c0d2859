// A loop that waits after a clean end too is a reconnect loop if it says so. It can be stopped, if only by another caller.
package app

import (
	"context"
	"net"
	"time"
)

type Tunnel struct {
	ReconnectDelay time.Duration
	Serve          func(net.Conn)
}

func (t *Tunnel) Run(ctx context.Context) {
	for {
		if conn, err := net.DialTimeout("tcp", "tunnel.example:7000", time.Second); err == nil {
			t.Serve(conn)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(t.ReconnectDelay): // want `nojitter/fixed`
		}
	}
}

func Start(t *Tunnel) { t.Run(context.Background()) }
