// A ticker paces the retries.
package app

import (
	"context"
	"net"
	"time"
)

func Connect(ctx context.Context) (net.Conn, error) {
	ticker := time.NewTicker(time.Second) // want `nojitter/fixed`
	defer ticker.Stop()
	for {
		conn, err := net.DialTimeout("tcp", "db:5432", time.Second)
		if err == nil {
			return conn, nil
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
