// Each turn waits in Accept and dials for another connection.
package app

import (
	"io"
	"net"
	"time"
)

func Forward(l net.Listener, target string) error {
	for {
		client, err := l.Accept()
		if err != nil {
			return err
		}
		server, err := net.DialTimeout("tcp", target, time.Second)
		if err != nil {
			client.Close()
			continue
		}
		go io.Copy(client, server)
	}
}
