// The operation acts only on a file.
package app

import (
	"os"
	"time"
)

func Replace(from, to string) (err error) {
	for range 5 {
		if err = os.Rename(from, to); err == nil {
			break
		}
		time.Sleep(50 * time.Millisecond)
	}
	return err
}
