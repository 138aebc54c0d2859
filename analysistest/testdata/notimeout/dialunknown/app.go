// The network is out of sight.
package app

import "net"

func Open(network, addr string) (net.Conn, error) { return net.Dial(network, addr) }
