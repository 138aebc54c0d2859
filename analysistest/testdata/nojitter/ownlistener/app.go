// Quick looks at a port of this machine wait for something to come up.
package app

import (
	"net"
	"time"
)

func Started(port string) bool {
	for range 10 {
		if conn, err := net.DialTimeout("tcp", ":"+port, time.Second); err == nil {
			conn.Close()
			return true
		}
		time.Sleep(100 * time.Millisecond)
	}
	return false
}
