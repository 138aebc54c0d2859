// A periodic job waits after success too, though its success lies past a read loop.
package app

import (
	"bufio"
	"log"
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

func Watch(address string, lines chan<- string) {
	for {
		if err := collect(address, lines); err != nil {
			log.Print(err)
		}
		time.Sleep(time.Minute)
	}
}
