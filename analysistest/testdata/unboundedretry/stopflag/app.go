// A reconnect loop stops on a flag.
package app

import (
	"sync/atomic"

	"cases/stub/backend"
)

type Link struct{ closed atomic.Bool }

func (l *Link) Close() { l.closed.Store(true) }

func (l *Link) Run() {
	for !l.closed.Load() {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		backend.Pause()
	}
}
