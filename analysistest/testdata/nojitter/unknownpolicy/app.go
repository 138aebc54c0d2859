// The wait comes from unknown code.
package app

import "time"

func Retry(op func() error, next func(int) time.Duration) (err error) {
	for i := range 3 {
		if err = op(); err == nil {
			break
		}
		time.Sleep(next(i))
	}
	return err
}
