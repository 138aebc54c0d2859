// The function puts its context's deadline, if there is one, on a dialer.
package app

import (
	"context"
	"net"
	"time"
)

func Connect(ctx context.Context) (net.Conn, error) {
	if deadline, ok := ctx.Deadline(); ok {
		return net.DialTimeout("tcp", "db.example:5432", time.Until(deadline))
	}
	return net.Dial("tcp", "db.example:5432")
}
