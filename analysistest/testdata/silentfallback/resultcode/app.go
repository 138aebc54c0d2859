// The failure is written into the result.
package app

import (
	"net"
	"time"
)

func Probe(address string) (map[string]int, error) {
	fields := map[string]int{}
	conn, err := net.DialTimeout("tcp", address, time.Second)
	if err != nil {
		fields["result"] = 2
		return fields, nil
	}
	fields["peer"] = len(conn.RemoteAddr().String())
	return fields, conn.Close()
}
