// A condition helper stops on error, so it polls.
package app

import "time"

func Poll(every time.Duration, done func() (bool, error)) error {
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		time.Sleep(every)
	}
}
