// net.Dial hides in a func field.
package app

import "net"

type Pool struct {
	dial func(network, addr string) (net.Conn, error)
}

func New() *Pool { return &Pool{dial: net.Dial} }

func (p *Pool) Open(addr string) (net.Conn, error) {
	return p.dial("tcp", addr) // want `notimeout/dial`
}
