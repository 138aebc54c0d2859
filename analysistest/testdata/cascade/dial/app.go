// A dial timeout outlasts the deadline.
package app

import (
	"context"
	"net"
	"time"
)

var dialer = net.Dialer{Timeout: 30 * time.Second} // want `cascade/exceeds`

func Open(ctx context.Context) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return dialer.DialContext(ctx, "tcp", "db:5432")
}
