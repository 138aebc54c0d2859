// A timer ends the retries long before the wait can overflow.
package app

import "time"

func Report(send func() error) {
	giveUp := time.After(30 * time.Second)
	for attempt := 0; send() != nil; attempt++ {
		select {
		case <-giveUp:
			return
		case <-time.After(min(time.Second<<attempt, time.Minute)):
		}
	}
}
