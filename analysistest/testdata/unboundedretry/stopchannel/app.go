// A reconnect loop stops on a channel.
package app

import (
	"time"

	"cases/stub/backend"
)

type Link struct{ quit chan struct{} }

func (l *Link) Run() {
	for backend.Ping("https://api.example/orders") != nil {
		select {
		case <-l.quit:
			return
		case <-time.After(time.Second):
		}
	}
}
