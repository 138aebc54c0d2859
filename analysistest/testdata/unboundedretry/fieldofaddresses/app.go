// A loop over a field's hosts is a failover, also where it reads the field in each turn.
package app

import (
	"fmt"
	"net"
	"time"
)

type Session struct {
	hosts []string
	conn  net.Conn
}

func (s *Session) Open() (err error) {
	for i := range s.hosts {
		host := s.hosts[i]
		if s.conn, err = net.DialTimeout("tcp", "proxy.example:1080", time.Second); err != nil {
			continue
		}
		if _, err = fmt.Fprintln(s.conn, "CONNECT", host); err == nil {
			break
		}
	}
	return err
}
