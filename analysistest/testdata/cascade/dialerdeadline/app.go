// A dialer with a Timeout of its own may be given the context's deadline too.
package app

import (
	"context"
	"net"
	"time"
)

func Connect(ctx context.Context) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	dialer := net.Dialer{Timeout: 30 * time.Second}
	dialer.Deadline, _ = ctx.Deadline()
	return dialer.Dial("tcp", "mail.example:25")
}
