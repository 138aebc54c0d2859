// A loop on one branch and a single try on the other are not layers.
package app

import (
	"errors"
	"net"
	"time"
)

func probe(addr string) error {
	c, err := net.DialTimeout("tcp", addr, time.Second)
	if err != nil {
		return err
	}
	return c.Close()
}

func Ready(addr string, block, terse bool) error {
	if block {
		for {
			if err := probe(addr); err != nil {
				time.Sleep(time.Second)
				continue
			}
			return nil
		}
	}
	if err := probe(addr); err != nil {
		if terse {
			return errors.New("down")
		}
		return err
	}
	return nil
}
