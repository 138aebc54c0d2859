// A loop that waits, dials and hangs up asks whether a port is open yet.
package app

import (
	"net"
	"time"
)

func Register(address string) {
	for range 5 {
		time.Sleep(3 * time.Second)
		if conn, err := net.DialTimeout("tcp", address, time.Second); err == nil {
			conn.Close()
			break
		}
	}
}
