// A dial that gives only yes or no asks whether a port is open yet.
package app

import (
	"net"
	"time"
)

func open(address string) bool {
	conn, err := net.DialTimeout("tcp", address, time.Second)
	if err != nil {
		return false
	}
	conn.Close()
	return true
}

func Reload(address string) {
	for range 5 {
		if open(address) {
			break
		}
		time.Sleep(time.Second)
	}
}
