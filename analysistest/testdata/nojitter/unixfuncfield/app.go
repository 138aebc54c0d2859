// The dial behind a func field names a Unix socket.
package app

import (
	"context"
	"io"
	"net"
	"time"
)

type Tunnel struct {
	dial func(ctx context.Context, network, addr string) (io.Closer, error)
}

func New() *Tunnel {
	return &Tunnel{dial: func(ctx context.Context, network, addr string) (io.Closer, error) {
		return (&net.Dialer{}).DialContext(ctx, network, addr)
	}}
}

func (t *Tunnel) probe(ctx context.Context, path string) error {
	c, err := t.dial(ctx, "unix", path)
	if err != nil {
		return err
	}
	return c.Close()
}

func (t *Tunnel) Await(ctx context.Context, path string) error {
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-tick.C:
		}
		if t.probe(ctx, path) == nil {
			return nil
		}
	}
}
