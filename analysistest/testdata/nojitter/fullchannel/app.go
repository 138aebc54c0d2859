// A send on a channel is local.
package app

import (
	"errors"
	"time"
)

func offer(queue chan<- int) error {
	select {
	case queue <- 1:
		return nil
	default:
		return errors.New("full")
	}
}

func Push(queue chan<- int) {
	for range 3 {
		if offer(queue) == nil {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}
