// The connection has a read deadline.
package app

import (
	"io"
	"net"
	"time"
)

func Banner() ([]byte, error) {
	conn, err := net.DialTimeout("tcp", "mail:25", time.Second)
	if err != nil {
		return nil, err
	}
	conn.SetReadDeadline(time.Now().Add(time.Second))
	return io.ReadAll(conn)
}
