// A loop that reads its client's next request does not try the last one again.
package app

import (
	"bufio"
	"net"
	"net/http"
	"time"
)

func Tunnel(client *bufio.Reader) net.Conn {
	for {
		if _, err := http.ReadRequest(client); err != nil {
			return nil
		}
		if upstream, err := net.DialTimeout("tcp", "upstream.example:3128", time.Second); err == nil {
			return upstream
		}
	}
}
