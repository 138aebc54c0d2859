// Both layers spend one budget.
package app

import (
	"sync/atomic"

	"cases/stub/backend"
)

type budget struct{ left atomic.Int32 }

func (b *budget) spend() bool { return b.left.Add(-1) >= 0 }

func load(b *budget) error {
	for {
		if err := backend.Ping("https://api.example/orders"); err == nil || !b.spend() {
			return err
		}
	}
}

func Sync() error {
	b := &budget{}
	b.left.Store(3)
	for {
		if err := load(b); err == nil || !b.spend() {
			return err
		}
	}
}
