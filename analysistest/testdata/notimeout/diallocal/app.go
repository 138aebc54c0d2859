// UDP and Unix sockets do not wait for a peer.
package main

import "net"

type sink struct{ network, addr string }

func (s sink) open() (net.Conn, error) { return net.Dial(s.network, s.addr) }

func main() {
	sink{"udp", "statsd:8125"}.open()
	sink{"unixgram", "/run/log"}.open()
}
