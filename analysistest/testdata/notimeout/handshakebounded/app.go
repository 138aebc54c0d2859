// A deadline on the connection, or on the context, covers the handshake.
package app

import (
	"context"
	"crypto/tls"
	"net"
	"time"
)

func Open(addr string, cfg *tls.Config) error {
	raw, err := net.DialTimeout("tcp", addr, 3*time.Second)
	if err != nil {
		return err
	}
	raw.SetDeadline(time.Now().Add(3 * time.Second))
	return tls.Client(raw, cfg).Handshake()
}

func Upgrade(raw net.Conn, cfg *tls.Config) error {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	return tls.Client(raw, cfg).HandshakeContext(ctx)
}
