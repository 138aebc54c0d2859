// A flag that a method sets is a way to stop.
package app

import (
	"net"
	"time"
)

type Output struct{ closed bool }

func New() *Output {
	o := &Output{}
	go o.connect()
	return o
}

func (o *Output) Close() { o.closed = true }

func (o *Output) connect() {
	for {
		if o.closed {
			return
		}
		if conn, err := net.DialTimeout("tcp", "sink.example:9000", time.Second); err == nil {
			conn.Close()
			return
		}
		time.Sleep(time.Second)
	}
}
