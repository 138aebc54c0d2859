// An accept loop moves on to the next peer, though its listener dials back.
package app

import (
	"net"
	"time"
)

type peers struct{}

func (p *peers) Accept() (net.Conn, error) {
	return net.DialTimeout("tcp", "peer.example:7000", time.Second)
}

func Serve(handle chan<- net.Conn) {
	listener := &peers{}
	for {
		conn, err := listener.Accept()
		if err != nil {
			continue
		}
		handle <- conn
	}
}
