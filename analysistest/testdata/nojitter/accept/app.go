// An accept loop is no retry.
package app

import (
	"net"
	"time"
)

func Serve(l net.Listener, handle func(net.Conn)) {
	for {
		conn, err := l.Accept()
		if err != nil {
			time.Sleep(50 * time.Millisecond)
			continue
		}
		go handle(conn)
	}
}
