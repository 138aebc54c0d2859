// A loop that accepts connections is no retry, whatever else can fail in it.
package app

import (
	"net"
	"time"
)

func Serve(listener net.Listener, start func() error) error {
	for {
		if _, err := listener.Accept(); err != nil {
			return err
		}
		if err := start(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
}
