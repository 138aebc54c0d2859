// The loop ends once a read loop has succeeded, and not before.
package app

import (
	"bufio"
	"net"
	"time"
)

func collect(address string, lines chan<- string) error {
	conn, err := net.DialTimeout("tcp", address, time.Second)
	if err != nil {
		return err
	}
	defer conn.Close()
	reader := bufio.NewReader(conn)
	for {
		line, _, err := reader.ReadLine()
		if err != nil {
			return err
		}
		if string(line) == "END" {
			return nil
		}
		lines <- string(line)
	}
}

func Load(address string, lines chan<- string) {
	for { // want `unboundedretry/forever`
		if collect(address, lines) == nil {
			return
		}
		time.Sleep(time.Minute)
	}
}
