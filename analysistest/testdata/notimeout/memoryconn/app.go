// A handshake on bytes in memory waits for no one.
package app

import (
	"bytes"
	"crypto/tls"
	"net"
)

type recorded struct {
	net.Conn
	hello *bytes.Reader
}

func (r recorded) Read(p []byte) (int, error) { return r.hello.Read(p) }

func Inspect(hello []byte, config *tls.Config) error {
	return tls.Server(recorded{hello: bytes.NewReader(hello)}, config).Handshake()
}
