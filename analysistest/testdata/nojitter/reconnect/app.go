// A reconnect loop is a retry.
package app

import (
	"context"
	"net"
	"time"
)

func Follow(ctx context.Context, handle func(net.Conn)) {
	for ctx.Err() == nil {
		conn, err := net.DialTimeout("tcp", "broker:5672", time.Second)
		if err != nil {
			time.Sleep(5 * time.Second) // want `nojitter/fixed`
			continue
		}
		handle(conn)
	}
}
