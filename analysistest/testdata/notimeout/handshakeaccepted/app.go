// A server's handshake has no deadline.
package app

import (
	"crypto/tls"
	"net"
)

func Serve(l net.Listener, cfg *tls.Config) error {
	raw, err := l.Accept()
	if err != nil {
		return err
	}
	return tls.Server(raw, cfg).Handshake() // want `notimeout/dial`
}
