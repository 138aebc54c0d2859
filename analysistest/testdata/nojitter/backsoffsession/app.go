// A loop that says it retries, and backs off when it cannot connect, is a reconnect loop even if it waits after a session too.
package app

import (
	"io"
	"log"
	"net"
	"time"
)

type Publisher struct{ Done chan struct{} }

func (p *Publisher) ResetForReconnect() { log.Print("reset") }

func (p *Publisher) Run() {
	pause := time.Second
	for {
		conn, err := net.DialTimeout("tcp", "media.example:1935", time.Second)
		if err == nil {
			pause = time.Second
			p.ResetForReconnect()
			io.Copy(io.Discard, conn)
		}
		select {
		case <-p.Done:
			return
		case <-time.After(pause): // want `nojitter/fixed`
		}
		pause = min(2*pause, time.Minute)
	}
}
