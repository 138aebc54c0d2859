// The command ends when its timer fires, and the retry with it.
package main

import (
	"log"
	"net"
	"time"
)

func main() {
	up := make(chan struct{})
	go func() {
		for {
			if _, err := net.DialTimeout("tcp", "db.example:5432", time.Second); err == nil {
				close(up)
				return
			}
			time.Sleep(time.Second)
		}
	}()
	select {
	case <-up:
	case <-time.After(10 * time.Second):
		log.Fatal("the database is not up")
	}
}
