// net.Dial under a deadline.
package app

import (
	"context"
	"net"
	"time"
)

func open(ctx context.Context) (net.Conn, error) {
	return net.Dial("tcp", "db:5432") // want `cascade/dropped`
}

func Open(ctx context.Context) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return open(ctx)
}
