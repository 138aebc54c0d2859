// A bare number is added to the clock.
package app

import (
	"net"
	"time"
)

func Read(conn net.Conn) {
	conn.SetReadDeadline(time.Now().Add(10)) // want `notimeout/unit`
}
