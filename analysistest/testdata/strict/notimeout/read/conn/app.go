// A read on a dialled connection has no deadline.
package app

import (
	"net"
	"time"
)

func Banner() ([]byte, error) {
	conn, err := net.DialTimeout("tcp", "mail:25", time.Second)
	if err != nil {
		return nil, err
	}
	banner := make([]byte, 64)
	_, err = conn.Read(banner) // want `notimeout/read`
	return banner, err
}
