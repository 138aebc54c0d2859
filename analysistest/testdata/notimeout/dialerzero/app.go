// A zero Dialer on Background.
package app

import (
	"context"
	"net"
)

func Open(addr string) (net.Conn, error) {
	var dialer net.Dialer // want `notimeout/dial`
	return dialer.DialContext(context.Background(), "tcp", addr)
}
