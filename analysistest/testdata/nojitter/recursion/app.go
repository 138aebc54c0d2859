// A recursive helper doubles its wait.
package app

import "time"

func Retry(attempts int, wait time.Duration, op func() error) error {
	err := op()
	if err == nil || attempts <= 1 {
		return err
	}
	time.Sleep(wait) // want `nojitter/fixed`
	return Retry(attempts-1, 2*wait, op)
}
