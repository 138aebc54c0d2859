// The loop dials only to see whether the port is open yet.
package app

import (
	"net"
	"time"
)

func Started(address string) bool {
	for range 100 {
		if conn, err := net.DialTimeout("tcp", address, time.Second); err == nil {
			conn.Close()
			return true
		}
		time.Sleep(100 * time.Millisecond)
	}
	return false
}
