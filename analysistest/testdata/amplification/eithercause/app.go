// Two calls on different branches are not a second try.
package app

import (
	"net"
	"time"
)

func reconnect() {
	for {
		if conn, err := net.DialTimeout("tcp", "queue.example:5672", time.Second); err == nil {
			conn.Close()
			return
		}
		time.Sleep(time.Second)
	}
}

func Supervise(closed, cancelled <-chan struct{}) {
	select {
	case <-closed:
		reconnect()
	case <-cancelled:
		reconnect()
	}
}
