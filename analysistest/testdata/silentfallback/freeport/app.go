// A dial that is meant to fail is a probe.
package app

import (
	"errors"
	"net"
	"time"
)

func Reserve(address string) (string, error) {
	conn, err := net.DialTimeout("tcp", address, time.Second)
	if err != nil {
		return address, nil
	}
	conn.Close()
	return "", errors.New("the port is in use")
}
