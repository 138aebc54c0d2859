// The dial's timeout does not cover a later handshake.
package app

import (
	"crypto/tls"
	"net"
	"time"
)

func Open(addr string, cfg *tls.Config) error {
	raw, err := net.DialTimeout("tcp", addr, 3*time.Second)
	if err != nil {
		return err
	}
	return tls.Client(raw, cfg).Handshake() // want `notimeout/dial`
}
