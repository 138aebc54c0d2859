// One deadline would end both a function's dial and its handshake.
package app

import (
	"crypto/tls"
	"net"
)

func Open(address string) error {
	conn, err := net.Dial("tcp", address) // want `notimeout/dial`
	if err != nil {
		return err
	}
	return tls.Client(conn, nil).Handshake()
}
