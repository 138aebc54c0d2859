// A loop over addresses is no retry.
package app

import (
	"time"

	"cases/stub/backend"
)

func First(mirrors []string) (err error) {
	for _, mirror := range mirrors {
		if err = backend.Ping(mirror); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
