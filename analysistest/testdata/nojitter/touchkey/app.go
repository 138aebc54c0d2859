// A quick look, until a clock ends it, that goes on only for one error is a poll.
package app

import (
	"os"
	"time"
)

type TouchRequired struct{}

func (*TouchRequired) Error() string { return "touch the key" }

type Device interface{ Authenticate() error }

func Challenge(device Device) error {
	giveUp, tick := time.After(25*time.Second), time.NewTicker(250*time.Millisecond)
	for {
		select {
		case <-giveUp:
			return os.ErrDeadlineExceeded
		case <-tick.C:
			err := device.Authenticate()
			if _, waiting := err.(*TouchRequired); !waiting {
				return err
			}
		}
	}
}
