// DialTCP has no timeout.
package app

import "net"

func Open(addr *net.TCPAddr) (*net.TCPConn, error) {
	return net.DialTCP("tcp", nil, addr) // want `notimeout/dial`
}
