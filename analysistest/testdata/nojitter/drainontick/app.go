// A job that drains a backlog on each tick comes round whatever ends the draining.
package app

import "time"

func Drain(sendOldest func() error) {
	ticker := time.NewTicker(time.Minute)
	for range ticker.C {
		for sendOldest() == nil {
		}
	}
}
