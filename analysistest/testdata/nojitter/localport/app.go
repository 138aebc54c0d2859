// Waiting for a free local port.
package app

import (
	"net"
	"time"
)

func Listen() (l net.Listener, err error) {
	for range 5 {
		if l, err = net.Listen("tcp", ":8080"); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return l, err
}
