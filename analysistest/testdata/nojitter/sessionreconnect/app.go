// A session is dialled, read until it fails, and dialled again.
package app

import (
	"bufio"
	"net"
	"time"
)

func Follow(lines chan<- string) {
	for {
		conn, err := net.DialTimeout("tcp", "feed:9000", time.Second)
		if err != nil {
			time.Sleep(5 * time.Second) // want `nojitter/fixed`
			continue
		}
		for input := bufio.NewScanner(conn); input.Scan(); {
			lines <- input.Text()
		}
		conn.Close()
	}
}
