// A negative KeepAlive is a sentinel.
package app

import (
	"net"
	"time"
)

func Open() (net.Conn, error) {
	return (&net.Dialer{Timeout: time.Second, KeepAlive: -1}).Dial("tcp", "db:5432")
}
