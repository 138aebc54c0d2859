// An unexported helper is given only local work.
package app

import (
	"os"
	"time"
)

func retry(op func() error) (err error) {
	for range 5 {
		if err = op(); err == nil {
			break
		}
		time.Sleep(100 * time.Millisecond)
	}
	return err
}

func Clean(dir string) error { return retry(func() error { return os.RemoveAll(dir) }) }
