// A health endpoint is asked until it answers.
package app

import (
	"cases/stub/backend"
	"time"
)

func Deploy(host string) (err error) {
	for range 60 {
		if err = backend.Ping("https://" + host + "/healthz"); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
